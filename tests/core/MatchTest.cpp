#include "core/game/MatchScore.hpp"
#include "core/save/format/SavedGame.hpp"

#include "support/Catch.hpp"
#include "support/Duels.hpp"

namespace gemline::test {
namespace {

template <class Position>
DuelSession<Position> savedAndOpened(const DuelSession<Position>& game) {
    return std::get<DuelSession<Position>>(parseSavedGame(toSavedGame(game), ""));
}

template <class Position>
void checkPairedDeal(const DuelSession<Position>& start) {
    const auto first = wonBy(Seat::One, inMatch(MatchFormat::Paired, start));
    CHECK_FALSE(matchScoreOf(first).isOver);
    const auto next = savedAndOpened(rematch(first));
    CHECK(next.history.start() == dealDuel(start.position().rules, Random(start.seed), Seat::Two));
    const auto second = wonBy(Seat::Two, playedOn(next, 4, 9)); // Not the mirror of the first.
    const int lead = first.position().leadOf(Seat::One) + second.position().leadOf(Seat::One);
    const MatchScore score = matchScoreOf(second);
    REQUIRE(lead != 0);
    CHECK(score.points[Seat::One] - score.points[Seat::Two] == lead);
    CHECK(score.winner == (lead > 0 ? Seat::One : Seat::Two));
    CHECK(rematch(second).seed != start.seed);
    CHECK(rematch(second).match == Match{MatchFormat::Paired});
}

} // namespace

TEST_CASE("A match ends when a player has the wins that it needs", "[match]") {
    const auto format =
        GENERATE(MatchFormat::FirstTo2, MatchFormat::FirstTo3, MatchFormat::FirstTo5);
    const int needed = winsNeededIn(format);
    RowSession game = inMatch(format, rowAgainst(rival(Opponent::Easy), 1));
    for (int played = 1; played < 2 * needed - 1; ++played) {
        game = wonBy(played < needed ? Seat::One : Seat::Two, game);
        CHECK_FALSE(matchScoreOf(game).isOver);
        game = savedAndOpened(rematch(game));
    }
    game = wonBy(Seat::Two, game);
    CHECK(matchScoreOf(game).winner == Seat::Two);
    CHECK(matchScoreOf(game).points == PerSeat<int>{{needed - 1, needed}});
    CHECK(rematch(game).earlierGames == Series{});
    CHECK(rematch(game).match.format == format);
}

TEST_CASE("A series of single games never ends", "[match]") {
    RowSession game = rowAgainst(rival(Opponent::Easy), 1);
    game.earlierGames.wins[Seat::One] = 9;
    CHECK_FALSE(matchScoreOf(wonBy(Seat::One, game)).isOver);
}

TEST_CASE("A paired deal is played from both seats and goes to the higher total", "[match]") {
    checkPairedDeal(rowAgainst(rival(Opponent::Easy), 1));
    checkPairedDeal(versusAgainst(rival(Opponent::Easy), 1));
}

TEST_CASE("To resign loses a paired deal, whatever the total", "[match]") {
    RowSession second = rematch(
        wonBy(Seat::One, inMatch(MatchFormat::Paired, rowAgainst(rival(Opponent::Easy), 1))));
    second.resign();
    CHECK(leaderOf(matchScoreOf(second).points) == Seat::One);
    CHECK(matchScoreOf(second).winner == Seat::Two);
}

} // namespace gemline::test
