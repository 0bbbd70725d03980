#include "core/game/MatchScore.hpp"

namespace gemline {
namespace {

MatchScore scoreOfPairedDeal(const Duel& game) {
    PerSeat<int> totals = game.match.carriedPoints;
    if (!game.isOver()) return {totals};
    for (const Seat seat : bothSeats) totals[seat] += game.scoreboard().scores[seat];
    if (const auto resigned = game.resigned()) return {totals, true, other(*resigned)};
    if (game.earlierGames.games() == 0) return {totals};
    return {totals, true, leaderOf(totals)};
}

} // namespace

MatchScore matchScoreOf(const Duel& game) {
    if (game.match.format == MatchFormat::Paired) return scoreOfPairedDeal(game);
    const PerSeat<int> wins = game.series().wins;
    const int needed = winsNeededIn(game.match.format);
    const auto leader = leaderOf(wins);
    if (needed == 0 || !leader || wins[*leader] < needed) return {wins};
    return {wins, true, leader};
}

} // namespace gemline
