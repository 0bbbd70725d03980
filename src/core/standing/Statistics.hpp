#pragma once

#include "core/save/Records.hpp"

#include <array>
#include <set>
#include <unordered_map>

namespace gemline {

/// A lifetime figure. Badges name these.
enum class Statistic : std::uint8_t {
    GridGames,
    GridMoves,
    GemsCleared,
    Flames,
    Stars,
    Prisms,
    Novas,
    LongestCascadeOnAnyBoard,
    BestMoveOnAnyBoard,
    // These four count games on seven colours only, since fewer make them cheap.
    LongestCascade,
    BestMove,
    ClassicStage,
    ClassicScore,
    TimedScore,
    ZenMoves,
    Dailies,
    DailyStreak,
    DailyGolds,
    Puzzles,
    JourneyLevels,
    JourneyStars,
    ExpeditionLevels,
    DailyLevels,
    OwnLevelsWon,
    MineDepth,
    ArenasWon,
    VersusWins,
    DuelsOfAnyKind,
    DuelsOfAnyKindWon,
    // These two count only duels against a rival.
    Duels,
    DuelsWon,
    // The rest count only Gem Row, and of its duels those against a rival.
    EasyWins,
    GreedyWins,
    SharpWins,
    ExpertWins,
    TacticsStreak,
    RuleSetsWon,
    LongestBlock,
    DeepestCut,
};

constexpr auto namesOf(Statistic /*tag*/) {
    using enum Statistic;
    return std::to_array<Named<Statistic>>({{GridGames, "gridGames"},
                                            {GridMoves, "gridMoves"},
                                            {GemsCleared, "gemsCleared"},
                                            {Flames, "flames"},
                                            {Stars, "stars"},
                                            {Prisms, "prisms"},
                                            {Novas, "novas"},
                                            {LongestCascadeOnAnyBoard, "longestCascadeOnAnyBoard"},
                                            {BestMoveOnAnyBoard, "bestMoveOnAnyBoard"},
                                            {LongestCascade, "longestCascade"},
                                            {BestMove, "bestMove"},
                                            {ClassicStage, "classicLevel"},
                                            {ClassicScore, "classicScore"},
                                            {TimedScore, "timedScore"},
                                            {ZenMoves, "zenMoves"},
                                            {Dailies, "dailies"},
                                            {DailyStreak, "dailyStreak"},
                                            {DailyGolds, "dailyGolds"},
                                            {Puzzles, "puzzles"},
                                            {JourneyLevels, "journeyLevels"},
                                            {JourneyStars, "journeyStars"},
                                            {ExpeditionLevels, "expeditionLevels"},
                                            {DailyLevels, "dailyLevels"},
                                            {OwnLevelsWon, "ownLevelsWon"},
                                            {MineDepth, "mineDepth"},
                                            {ArenasWon, "arenasWon"},
                                            {VersusWins, "versusWins"},
                                            {DuelsOfAnyKind, "duelsOfAnyKind"},
                                            {DuelsOfAnyKindWon, "duelsOfAnyKindWon"},
                                            {Duels, "duels"},
                                            {DuelsWon, "duelsWon"},
                                            {EasyWins, "easyWins"},
                                            {GreedyWins, "greedyWins"},
                                            {SharpWins, "sharpWins"},
                                            {ExpertWins, "expertWins"},
                                            {TacticsStreak, "tacticsStreak"},
                                            {RuleSetsWon, "ruleSetsWon"},
                                            {LongestBlock, "longestBlock"},
                                            {DeepestCut, "deepestCut"}});
}

/// The one that only an unassisted game on this board can raise, if there is one.
std::optional<Statistic> bestScoreStatisticOf(const Variant& variant);
/// It counts unassisted wins.
Statistic winsStatisticOf(Opponent opponent);

/// Worked out from the records, and never stored, so old records count and merging cannot count a
/// game twice.
class Statistics {
public:
    void add(const ScoreRecord& game);
    void add(const DuelRecord& duel);
    void raise(Statistic statistic, std::int64_t value);

    [[nodiscard]] std::int64_t operator[](Statistic statistic) const {
        return values_.at(static_cast<std::size_t>(statistic));
    }

private:
    /// What a game has given to the sums. Another ending of it gives only what it has beyond that.
    struct Counted {
        std::int64_t games = 0;
        std::int64_t moves = 0;
        std::int64_t gems = 0;
        std::int64_t flames = 0;
        std::int64_t stars = 0;
        std::int64_t prisms = 0;
        std::int64_t novas = 0;
        std::int64_t duelsOfAnyKind = 0;
        std::int64_t winsOfAnyKind = 0;
        std::int64_t versusWins = 0;
        std::int64_t ownLevelWins = 0;
        std::int64_t duels = 0;
        std::int64_t wins = 0;
    };

    void addUpTo(Statistic statistic, std::int64_t& counted, std::int64_t value);
    void addGemRowAgainst(Opponent rival, const DuelRecord& duel);
    void addTotals(const ScoreRecord& game);
    void addBests(const ScoreRecord& game);

    std::array<std::int64_t, allOf<Statistic>().size()> values_{};
    std::unordered_map<GameId, Counted> counted_;
    std::set<DuelKind> ruleSetsWon_;
};

} // namespace gemline
