#include "core/grid/search/MissedMoves.hpp"
#include "core/grid/search/Hint.hpp"

#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/Levels.hpp"

namespace gemline::test {
namespace {

/// "1 4 left" matches three, and "3 6 down" five.
constexpr std::string_view prismOnOffer = "rrgropwy/gbybwopw/byopgbyo/opwbbobb";

GridSession withOneMove(std::string_view move, Seed gemsToCome = 1) {
    GridSession game{{},
                     History(GridGame({{.specials = true, .moveLimit = 30}, boardOf(prismOnOffer)},
                                      Random(gemsToCome)))};
    game.play(swapOf(move));
    return game;
}

std::vector<MissedMove> missedIn(const GridSession& game) {
    return finished(missedMovesInSteps(game.history));
}

/// Over four moves, on futures and by code that the search has no part in.
double averagePointsAfter(Swap first, const GridPosition& position) {
    constexpr int futures = 600;
    Random random(99);
    std::int64_t points = 0;
    for (int future = 0; future < futures; ++future) {
        GridGame game(position, Random(random.next()));
        game.playUnrecorded(first);
        for (int move = 1; move < 4 && !game.position().isOver(); ++move)
            game.playUnrecorded(randomMove(game.position(), random));
        points += game.position().progress.score - position.progress.score;
    }
    return static_cast<double>(points) / futures;
}

} // namespace

TEST_CASE("A missed prism is found, whatever gems really came", "[missed]") {
    const MissedMove missed = missedIn(withOneMove("1 4 left")).at(0);
    CHECK(missed.best == swapOf("3 6 down"));
    CHECK(std::get<advantage::Makes>(missed.advantage).special == Special::Prism);
    for (Seed gemsToCome = 2; gemsToCome < 6; ++gemsToCome)
        CHECK(missedIn(withOneMove("1 4 left", gemsToCome)).at(0).lead == missed.lead);
}

TEST_CASE("The best move is not a missed one, whichever gem is moved", "[missed]") {
    CHECK(missedIn(withOneMove("3 6 down")).empty());
    CHECK(missedIn(withOneMove("4 6 up")).empty());
}

TEST_CASE("Another try is set against the best move and the one that was played", "[missed]") {
    MissedMove missed = missedIn(withOneMove("1 4 left")).at(0);
    const auto verdictOn = [&](std::string_view move) {
        return finished(retryInSteps(missed, swapOf(move)));
    };
    CHECK(verdictOn("4 6 up") == Retry::AsGoodAsBest);
    CHECK(verdictOn("1 3 right") == Retry::SameAgain);
    CHECK(verdictOn("4 6 left") != Retry::AsGoodAsBest);
    missed.played = missed.best;
    CHECK(verdictOn("4 6 left") == Retry::Worse);
}

TEST_CASE("A Daily's missed moves are the three greatest, and their leads are real", "[missed]") {
    const auto missed = missedIn(playedOn(dailyOn({20261225}), 12));
    REQUIRE(missed.size() == 3);
    CHECK(std::ranges::is_sorted(missed, std::ranges::greater{}, &MissedMove::lead));
    for (const MissedMove& one : missed) {
        const double lead = averagePointsAfter(one.best, one.position) -
                            averagePointsAfter(one.played, one.position);
        CHECK(lead > 0.6 * static_cast<double>(one.lead));
        CHECK(lead < 1.4 * static_cast<double>(one.lead));
    }
}

TEST_CASE("In a level a move is missed for the goals, and not for points", "[missed]") {
    GridRules rules{.specials = true, .moveLimit = 1};
    rules.goals.add({Goal::Colour{'r'}, 3});
    GridSession game = sessionOn(prismOnOffer, rules, Mode::Journey);
    game.play(swapOf("3 6 down"));
    const MissedMove missed = missedIn(game).at(0);
    CHECK(missed.best == swapOf("1 4 left"));
    CHECK(std::get<advantage::WinsAtOnce>(missed.advantage).percent == 100);
}

} // namespace gemline::test
