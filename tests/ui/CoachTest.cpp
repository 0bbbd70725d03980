#include "core/row/coach/Tactic.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/coach/LessonScreen.hpp"

#include "support/Catch.hpp"
#include "support/RowTester.hpp"

#include <fmt/format.h>

#include <set>

namespace gemline::test {
namespace {

/// The review of a game that its one move threw away, by filling the wrong row.
class ReviewedBlunder : public Tester {
public:
    ReviewedBlunder()
        : Tester(duelFrom(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 50")) {
        click(placeIn(*this, Seat::Two, 0));
        wait(2);
        click("review");
        waitUntil([&] { return sees("Move 1 of 1"); });
    }

    ui::Point gap(Seat seat) { return placeIn(*this, seat, 3); }
};

} // namespace

TEST_CASE("The review opens at the turning point and keeps the better move back") {
    ReviewedBlunder tester;
    CHECK(tester.sees("turning point"));
    CHECK_FALSE(tester.sees("Better"));
    tester.click("step");
    CHECK(tester.sees("Better"));
    CHECK_THAT(tester.screen(), says("The better move ends the game"));
    tester.point(ui::Pointer::Action::Move, tester.gap(Seat::One));
    CHECK(tester.sees("· wins 100%"));
}

TEST_CASE("Next mistake visits every move that the review calls a mistake") {
    const RowSession game = playedOn(newSession(RowSetup{.seed = 1}));
    const std::size_t moves = game.history.played();
    Tester tester;
    tester.app().go(ui::to::Review{game});
    tester.waitUntil([&] { return tester.sees(" · wins "); });
    const auto shownMove = [&] {
        std::size_t move = 1;
        while (move <= moves && !tester.sees(fmt::format("Move {} of {}", move, moves))) ++move;
        return move;
    };

    std::set<std::size_t> called;
    tester.press(Key::Home);
    for (std::size_t move = 1; move <= moves; ++move) {
        if (tester.sees("There was a clearly better move")) called.insert(move);
        tester.press(Key::Right);
    }
    REQUIRE(called.size() > 6);
    std::set<std::size_t> visited;
    for (std::size_t press = 0; press < called.size(); ++press) {
        tester.press(Key::N);
        visited.insert(shownMove());
    }
    CHECK(visited == called);
}

TEST_CASE("A resignation is called one, and a short game has no accuracy") {
    RowSession game = playedOn(newSession(against(Opponent::Easy)), 2);
    game.resign();
    Tester tester(game);
    tester.waitUntil([&] { return tester.sees("chance to win, move by move"); });
    CHECK(tester.sees("You resigned after move 2, with the chance to win at"));
    CHECK(tester.sees("Too little play to rate"));
    CHECK_FALSE(tester.sees("Accuracy"));
    tester.click("review");
    tester.waitUntil([&] { return tester.sees(" · wins "); });
    CHECK(tester.sees("Too little play to rate · "));
}

TEST_CASE("Try again refuses a move that is no better and accepts one that is") {
    ReviewedBlunder tester;
    tester.click(tester.gap(Seat::Two));
    CHECK(tester.sees("Not that one"));
    CHECK_FALSE(tester.sees("Better"));
    tester.press(Key::Up);
    tester.press(Key::Enter);
    CHECK(tester.sees("Found it! Ends the game: you win"));
}

TEST_CASE("Playing on from the review is a new, assisted game, and the record stands") {
    ReviewedBlunder tester;
    tester.click("playOn");
    CHECK(tester.sees("Player 1 to move"));
    CHECK(tester.sees("assisted"));
    tester.click(placeIn(tester, Seat::One, 0));
    CHECK(tester.savedRow().id != 1);
    CHECK(tester.savedRow().winner() == Seat::One);
}

TEST_CASE("The lesson refuses a wrong move, teaches three, and leads to a game") {
    Tester tester;
    tester.click("row.play");
    tester.click(placeIn(tester, Seat::Two, 0));
    CHECK(tester.sees("Not there"));
    for (const ui::LessonStep& step : ui::rowLesson()) {
        tester.click(placeOf(tester, step.answer));
        CHECK(tester.sees("Well played"));
        tester.press(Key::Enter);
    }
    CHECK(tester.sees("Your turn"));
}

TEST_CASE("What the lesson says is true of its positions") {
    const auto& steps = ui::rowLesson();
    REQUIRE(steps.size() == 3);
    CHECK(steps[1].position.preview(steps[1].answer).scoreChange == -275);
    CHECK(steps[2].position.leader() == Seat::One);
    CHECK(steps[2].position.after(steps[2].answer).isOver());
}

TEST_CASE("A skipped lesson does not come back") {
    Tester tester;
    tester.click("row.play");
    tester.click("skip");
    tester.press(ctrl(Key::N));
    tester.press(Key::Enter);
    CHECK(tester.sees("Your turn"));
}

TEST_CASE("Tactics keeps a streak, which the obvious move ends") {
    Tester tester;
    tester.click("row.choose");
    tester.click("tactics");
    tester.click(placeOf(tester, tacticFor(1).solution()));
    CHECK(tester.sees("Streak 1"));
    tester.press(Key::Enter);
    tester.click(placeOf(tester, tacticFor(2).obvious));
    CHECK(tester.sees("Streak 0"));
    CHECK(tester.profile().records().tactics == TacticsRecord{2, 1, 0, 1});
}

TEST_CASE("A hint that forgoes points says what is wrong with taking them") {
    const Tactic tactic = tacticFor(GENERATE(1U, 2U, 3U, 4U));
    const std::string advice = adviceOn(tactic.position, tactic.solution());
    CHECK_THAT(advice, tactic.position.after(tactic.solution()).isOver()
                           ? says("Ends the game")
                           : says(faultOfGreed(tactic.position, tactic.judge(tactic.obvious))));
    CHECK_THAT(advice, !says("This "));
}

TEST_CASE("Two friends' names are remembered") {
    Tester tester;
    tester.click("row.choose");
    tester.click("rival.friend");
    tester.click("name.2");
    tester.type("Ζωή");
    CHECK(tester.profile().settings().row.players[Seat::Two] == Player{"Ζωή", {}});
}

} // namespace gemline::test
