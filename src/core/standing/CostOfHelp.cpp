#include "core/standing/CostOfHelp.hpp"

namespace gemline {
namespace {

// Before these, another game is as good a try, and a question would only be in the way.
constexpr std::size_t movesOfADuelUnderWay = 10;
constexpr int percentOfAScoreUnderWay = 25;

std::optional<Prize> badgeAtStake(const RowSession& game, const Statistics& statistics) {
    const auto human = loneHuman(game);
    if (!human || game.history.played() < movesOfADuelUnderWay) return std::nullopt;
    const Badge* badge =
        nextBadgeFor(winsStatisticOf(*game.players[other(*human)].computer), statistics);
    return badge != nullptr ? std::optional<Prize>(*badge) : std::nullopt;
}

std::optional<Prize> badgeAtStake(const GridSession& game, const Statistics& statistics) {
    const auto statistic = bestScoreStatisticOf(game.variant());
    const Badge* badge = statistic ? nextBadgeFor(*statistic, statistics) : nullptr;
    if (badge == nullptr ||
        game.position().progress.score < badge->target * percentOfAScoreUnderWay / 100)
        return std::nullopt;
    return *badge;
}

} // namespace

std::optional<Prize> costOfHelp(const Session& game, HelpKind help, const Records& records,
                                const Standing& standing) {
    if (isAssisted(game) || isOver(game)) return std::nullopt;
    if (const auto* duel = std::get_if<RowSession>(&game))
        return badgeAtStake(*duel, standing.statistics());
    const auto& grid = std::get<GridSession>(game);
    switch (grid.recording()) {
    case Recording::DailyMedal:
        if (standing.daily().attemptOn(grid.day().value()) != nullptr) break;
        return DailyGold{};
    case Recording::PuzzleSolved:
        // After an undo the puzzle can still be begun again, unassisted.
        if (const auto solved = records.solved(grid.puzzle);
            help == HelpKind::Undo || (solved && !solved->assisted))
            break;
        return PuzzleGold{};
    case Recording::HighScore: return badgeAtStake(grid, standing.statistics());
    case Recording::JourneyStars:
    case Recording::Nothing: break;
    }
    return std::nullopt;
}

} // namespace gemline
