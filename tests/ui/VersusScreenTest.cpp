#include "core/grid/versus/VersusReview.hpp"
#include "ui/versus/VersusLesson.hpp"

#include "support/Catch.hpp"
#include "support/Codes.hpp"
#include "support/VersusTester.hpp"

#include <fmt/format.h>

namespace gemline::test {
namespace {

VersusSession savedVersus(const Tester& tester) {
    return std::get<VersusSession>(parseSavedGame(bytesOf(tester.data() / "grid.json"), ""));
}

/// Until the turn passes.
void playOwnTurn(Tester& tester, VersusSession game) {
    for (const Seat seat = game.position().mover; !game.isOver() && game.position().mover == seat;
         game = savedVersus(tester)) {
        swapOnSharedBoard(tester, greediestMove(game.position()));
        tester.waitUntil(
            [&] { return savedVersus(tester).history.played() > game.history.played(); });
        if (savedVersus(tester).position().mover == seat) tester.wait(8);
    }
}

} // namespace

TEST_CASE("The lesson of Versus is a plain move, a free one, and its special", "[versus]") {
    VersusSession game = newSession(VersusSetup{.seed = ui::versusLessonSeed});
    CHECK(game.play(ui::versusLesson[0].move).points == 3);
    CHECK(game.play(ui::versusLesson[1].move).isFree);
    CHECK(sureGainOf(game.position(), ui::versusLesson[2].move).setsOffSpecial);
    CHECK(game.play(ui::versusLesson[2].move).endsTurn);
    CHECK(game.position().grid.board.specialCount() == 0);
}

TEST_CASE("A newcomer to Versus is taught once, and then plays the chosen rival", "[versus]") {
    Tester tester;
    tester.app().go(ui::to::GridModes{});
    tester.clickEach({"versus.play", "rival.greedy", "play"});
    for (const ui::VersusLessonStep& step : ui::versusLesson) {
        CHECK(tester.sees(step.title.english));
        swapOnSharedBoard(tester, step.move);
        tester.wait(4);
    }
    tester.click("play");
    CHECK(tester.sees("Magda"));
    CHECK(tester.sees("No rival can see the gems to come"));
    tester.app().goFromTitle(ui::to::NewVersusGame{});
    tester.click("play");
    CHECK(tester.has("hint"));
}

TEST_CASE("A game of Versus is played against a rival to its result", "[versus]") {
    const VersusSession start = afterTurns(versusAgainst(rival(Opponent::Easy), 6), 6);
    Tester tester(start);
    CHECK(tester.sees("Round 4 of 5"));
    playOwnTurn(tester, start);
    tester.waitUntil([&] { return tester.sees("Last round!"); });
    playOwnTurn(tester, savedVersus(tester));
    tester.waitUntil([&] { return tester.has("rematch"); });
    const VersusSession end = savedVersus(tester);
    CHECK(end.position().isOver());
    REQUIRE(tester.profile().records().duels.size() == 1);
    CHECK(tester.profile().records().duels[0].score == end.position().scores[Seat::One]);
}

TEST_CASE("A free move is praised, and its gems are counted as they arrive", "[versus]") {
    VersusSession game = newSession(VersusSetup{.seed = ui::versusLessonSeed});
    game.play(ui::versusLesson[0].move);
    Tester tester(game);
    swapOnSharedBoard(tester, ui::versusLesson[1].move);
    const std::string total = std::to_string(savedVersus(tester).position().scores[Seat::One]);
    CHECK_FALSE(tester.seesExactly(total));
    tester.waitUntil([&] { return tester.sees("Free move!"); });
    tester.wait(4);
    CHECK(tester.seesExactly(total));
    CHECK(tester.sees("1 move left"));
}

TEST_CASE("Nobody can move in the rival's turn of Versus, and undo takes it back", "[versus]") {
    const VersusSession game = afterTurns(versusAgainst(rival(Opponent::Easy), 6), 1);
    Tester tester;
    tester.app().play({game});
    swapOnSharedBoard(tester, greediestMove(game.position()));
    tester.waitUntil([&] { return tester.control("hint").enabled; });
    CHECK(savedVersus(tester).history.moves()[game.history.played()] ==
          chooseMove(Opponent::Easy, game.position()));
    tester.click("undo");
    CHECK(savedVersus(tester).history.played() == game.history.played() - 1);
}

TEST_CASE("A friend's turn of Versus is shown move by move, and answered", "[versus][codes]") {
    const AnyDuel theirs = afterTurn(newGameByCode(DuelKind::Versus));
    const std::string score = std::to_string(duelOf(theirs).scoreboard().scores[Seat::One]);
    Tester tester;
    tester.app().openCode(turnCodeOf(theirs));
    tester.click("accept");
    CHECK(tester.sees("Ann's move"));
    CHECK_FALSE(tester.seesExactly(score));
    tester.waitUntil([&] { return tester.sees("2 moves left."); });
    tester.wait(1);
    CHECK(tester.seesExactly(score));
    CHECK_FALSE(tester.has("hint"));
    while (!tester.has("share")) {
        const auto& kept = std::get<VersusSession>(tester.profile().friendGames().begin()->game);
        swapOnSharedBoard(tester, greediestMove(kept.position()));
        tester.wait(8);
    }
    CHECK(tester.sees("Send your move"));
}

TEST_CASE("The review of Versus keeps the better move back until it is found", "[versus]") {
    const VersusSession game = afterTurns(versusAgainst(rival(Opponent::Greedy), 3), 10);
    const VersusReview review = finished(reviewInSteps(game.history));
    const std::size_t worst = mistakesBy(review, Seat::One).at(0);
    Tester tester;
    tester.profile().save(game);
    tester.app().go(ui::to::VersusReview{game});
    tester.waitUntil([&] { return tester.sees("Can you find it?"); });
    CHECK(tester.profile().records().duels.at(0).accuracy == accuracyOf(review, Seat::One));
    CHECK(tester.sees(fmt::format("Move {} of", worst + 1)));
    CHECK_FALSE(tester.has("rank.1"));
    swapOnSharedBoard(tester, review[worst].best().swap);
    CHECK(tester.sees("Found it!"));
    CHECK(tester.has("rank.1"));
    tester.click("playOn");
    swapOnSharedBoard(tester, review[worst].best().swap);
    CHECK(savedVersus(tester).history.played() == worst + 1);
    CHECK(savedVersus(tester).isPractice);
}

TEST_CASE("How to play opens on Versus from its board", "[versus]") {
    Tester tester(versusAgainst(rival(Opponent::Easy), 1));
    tester.press(Key::F1);
    CHECK(tester.sees("Leave them nothing"));
}

} // namespace gemline::test
