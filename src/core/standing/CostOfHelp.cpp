#include "core/standing/CostOfHelp.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "core/save/GameRecords.hpp"

#include <utility>

namespace gemline {
namespace {

// Before this, another game is as good a try, and a question would only be in the way.
constexpr int percentOfAScoreUnderWay = 25;

bool isUnderWay(const Duel& game) {
    return std::cmp_greater_equal(game.scoreboard().played, movesOfADuelUnderWay);
}

std::optional<Prize> badgeAtStake(const RowSession& game, const Statistics& statistics) {
    const auto rival = rivalIn(game);
    if (!rival || game.isAssisted() || !isUnderWay(game)) return std::nullopt;
    const Badge* badge = nextBadgeFor(winsStatisticOf(*rival), statistics);
    return badge != nullptr ? std::optional<Prize>(*badge) : std::nullopt;
}

std::optional<Prize> badgeAtStake(const GridSession& game, const Statistics& statistics) {
    const auto statistic = bestScoreStatisticOf(game.variant());
    const Badge* badge = statistic ? nextBadgeFor(*statistic, statistics) : nullptr;
    if (badge == nullptr || game.isAssisted() ||
        game.position().progress.score < badge->target * percentOfAScoreUnderWay / 100)
        return std::nullopt;
    return *badge;
}

/// The day's board is also what its date deals as a seed in any other mode.
bool risksDailyGold(const GridSession& game, const DailyStanding& daily) {
    const auto day = Date::fromNumber(game.seed);
    if (!day || daily.attemptOn(*day) != nullptr) return false;
    return game.recording() == Recording::DailyMedal ||
           dealOf(game) == dealOf(newSession(GridSetup{.seed = game.seed}));
}

/// An undo, or a hint in a lesson, costs nothing, since the puzzle can still be begun again,
/// unassisted.
bool risksPuzzleGold(const GridSession& game, HelpKind help, const Records& records) {
    const auto solved = records.solved(game.puzzle);
    return help == HelpKind::Hint && game.puzzle > lessonPuzzles && (!solved || solved->assisted) &&
           !records.helped.contains(dealOf(game));
}

std::optional<Prize> costIn(const GridSession& game, HelpKind help, const Records& records,
                            const Standing& standing) {
    if (!game.isAssisted() && !game.revealsItsDeal() && risksDailyGold(game, standing.daily()))
        return DailyGold{};
    if (game.source() == BoardSource::PuzzleBook && risksPuzzleGold(game, help, records))
        return PuzzleGold{};
    if (game.recording() == Recording::HighScore) return badgeAtStake(game, standing.statistics());
    return std::nullopt;
}

/// Whoever has no rating yet has none to mind.
std::optional<Prize> ratedWinAtStake(const Duel& game, const PlayerRating& rating) {
    const bool isAtStake =
        rating.games() > 0 && isUnderWay(game) && rating.stakeIn(game) == RatingStake::Rated;
    return isAtStake ? std::optional<Prize>(RatedWin{}) : std::nullopt;
}

} // namespace

std::optional<Prize> costOfHelp(const Session& game, HelpKind help, const Records& records,
                                const Standing& standing) {
    if (isOver(game)) return std::nullopt;
    if (const auto* grid = std::get_if<GridSession>(&game))
        return costIn(*grid, help, records, standing);
    const auto* row = std::get_if<RowSession>(&game);
    if (auto badge = row != nullptr ? badgeAtStake(*row, standing.statistics()) : std::nullopt)
        return badge;
    return ratedWinAtStake(*duelIn(game), standing.duels().rating(kindOf(game)));
}

} // namespace gemline
