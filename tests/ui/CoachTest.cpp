#include "core/row/coach/Reply.hpp"
#include "core/standing/NextTactic.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/coach/LessonScreen.hpp"
#include "words/Labels.hpp"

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

Tactic tacticDueIn(Tester& tester, RuleSet rules = RuleSet::Classic) {
    return finished(nextTactic(tester.profile().records(), rules));
}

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

TEST_CASE("Arcade and Runs each offer their lesson once") {
    const RuleSet rules = GENERATE(RuleSet::Arcade, RuleSet::Runs);
    Tester tester;
    tester.app().noteTaught("row");
    const auto start = [&] {
        tester.app().changeSettings([rules](Settings& any) { any.row.rules = rules; });
        tester.app().goFromTitle(ui::to::NewRowGame{});
        tester.click("play");
    };
    start();
    for (const ui::LessonStep& step : ui::rowLesson(rules)) {
        CHECK(tester.sees(step.task));
        tester.click(placeOf(tester, RowMove{Seat::Two, 0}));
        CHECK(tester.sees("Not there"));
        tester.click(placeOf(tester, step.answer));
        CHECK(tester.sees(step.praise));
        tester.click("next");
    }
    CHECK(tester.seesExactly(labelOf(rules)));
    start();
    CHECK(tester.sees("Your turn"));
    tester.app().goFromTitle(ui::to::NewRowGame{});
    tester.click("lesson");
    CHECK(tester.sees(ui::rowLesson(rules).front().task));
}

TEST_CASE("A newcomer to Arcade is taught Classic first and skips both at once") {
    Tester tester;
    tester.app().go(ui::to::RowLesson{against(Opponent::Easy, RuleSet::Arcade)});
    CHECK(tester.sees("Step 1 of 6"));
    tester.click("skip");
    CHECK(tester.seesExactly("Arcade"));
    CHECK(tester.has("hint"));
    CHECK(tester.app().hasTaught("row"));
}

TEST_CASE("What the lessons of Arcade and Runs say is true of their positions") {
    const auto& arcade = ui::rowLesson(RuleSet::Arcade);
    const auto& runs = ui::rowLesson(RuleSet::Runs);
    REQUIRE((arcade.size() == 3 && runs.size() == 3));
    const auto turnOf = [](const ui::LessonStep& step) {
        return step.position.preview(step.answer);
    };
    const auto blockOf = [](const ui::LessonStep& step) {
        return blockAround(step.position.after(step.answer).rows[step.answer.row], step.answer.gap)
            .total();
    };
    CHECK(blockOf(arcade[0]) == 500);
    CHECK(blockOf(arcade[1]) == 400);
    CHECK(turnOf(arcade[2]).scoreChange == -470);
    CHECK(turnOf(runs[0]).scoreChange == 180);
    CHECK(effectOf(runs[1].position, runs[1].answer).action == MoveAction::Splits);
    CHECK(turnOf(runs[2]).bursts == std::vector<Burst>{{2, 3, 90}, {0, 3, 510}});
    CHECK(runs[2].position.rules.turnLimit == 60);
}

TEST_CASE("Tactics explains each answer and keeps a streak, which the tempting move ends") {
    Tester tester;
    tester.click("row.choose");
    tester.click("tactics");
    const Tactic first = tacticDueIn(tester);
    tester.click(placeOf(tester, first.solution()));
    CHECK(tester.sees("Streak 1"));
    CHECK(tester.sees(faultOfDecoy(first, first.solution())));
    CHECK(tester.seesExactly("Tempting"));
    tester.press(Key::Enter);
    tester.click(placeOf(tester, tacticDueIn(tester).decoy));
    CHECK(tester.sees("Streak 0"));
    CHECK(tester.seesExactly("Better"));
    CHECK(tester.profile().records().tactics == TacticsRecord{2, 1, 0, 1});
}

TEST_CASE("Tactics starts under the rules last chosen and can change them") {
    Tester tester;
    tester.app().changeSettings([](Settings& any) { any.row.rules = RuleSet::Runs; });
    tester.app().go(ui::to::Tactics{});
    CHECK(tester.sees("turns left"));
    tester.click("rules");
    CHECK(tester.sees("Classic"));
    tester.click(placeOf(tester, tacticDueIn(tester).solution()));
    CHECK(tester.sees("Right!"));
}

TEST_CASE("A hint that forgoes points says what is wrong with taking them") {
    const Tactic tactic = tacticFor(1);
    CHECK_THAT(adviceOn(tactic.position, tactic.solution()),
               says("The obvious move") && !says("This "));
}

TEST_CASE("The tutor says why a move is costly") {
    Tester tester(duelFrom(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 50"));
    tester.app().changeSettings([](Settings& settings) { settings.hasTutor = true; });
    tester.click(placeIn(tester, Seat::Two, 0));
    CHECK(tester.sees("This move ends the game 50 points behind. Choose it again"));
}

TEST_CASE("The review opens at the move that it is given and draws the reply that it speaks of") {
    const RowSession game = playedOn(newSession(RowSetup{.seed = 1}));
    const Review review = reviewOf(game.history);
    const auto replyAt = [&](std::size_t move) {
        const RowPosition position = game.history.after(move).position();
        return replyIn(position, reasonFor(position, review.at(move)));
    };
    std::size_t move = 0;
    while (!replyAt(move)) ++move;
    const std::string tag = "Then " + withSign(replyAt(move)->scoreChange);

    Tester tester;
    tester.app().go(ui::to::Review{game, move});
    tester.waitUntil([&] { return tester.sees(fmt::format("Move {} of", move + 1)); });
    CHECK_FALSE(tester.seesExactly(tag));
    tester.press(Key::S);
    CHECK(tester.sees(" gem can then "));
    CHECK(tester.seesExactly(tag));
}

TEST_CASE("The review ranks the best moves once the answer is shown and previews each") {
    ReviewedBlunder tester;
    CHECK_FALSE(tester.has("best.1"));
    tester.click("step");
    tester.click("best.1");
    CHECK(tester.sees("#1 · Adds a gem to Player 1's row: +50"));
    CHECK(tester.sees("· wins 100%"));
    tester.press(Key::Down);
    CHECK(tester.sees("#2 · "));
    tester.click("best.2");
    CHECK(tester.sees("The better move ends the game"));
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
