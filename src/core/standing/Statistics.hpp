#pragma once

#include "core/save/Records.hpp"

#include <map>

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
    Duels,
    DuelsWon,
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

/// Worked out from the records, and never stored, so old records count and merging cannot count a
/// game twice. Best scores, golds and wins against a named opponent must be unassisted.
class Statistics {
public:
    explicit Statistics(const Records& records);

    [[nodiscard]] std::int64_t operator[](Statistic statistic) const {
        const auto found = values_.find(statistic);
        return found != values_.end() ? found->second : 0;
    }

private:
    void raise(Statistic statistic, std::int64_t value);
    void addTotals(const ScoreRecord& game);
    void addBests(const ScoreRecord& game);
    void addDuels(const Records& records);
    void addDailies(const Records& records);

    std::map<Statistic, std::int64_t> values_;
};

} // namespace gemline
