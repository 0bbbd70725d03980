#include "core/row/coach/Verdict.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/play/Commentary.hpp"

#include "support/Catch.hpp"
#include "support/RowTester.hpp"

#include <set>

namespace gemline::test {
namespace {

bool seesOneOf(Tester& tester, const std::vector<std::string>& lines) {
    return std::ranges::any_of(lines, [&](const std::string& line) { return tester.sees(line); });
}

} // namespace

TEST_CASE("The nearest gap shows what the move would do before it is made") {
    Tester tester(duelFrom(RuleSet::Classic, "", "GREEN 10 -> GREEN 20 -> GREEN 30", "BLUE 5"));
    CHECK_THAT(tester.screen(), says("60×3 180"));
    CHECK(tester.sees("Player 1 to move"));
    tester.point(ui::Pointer::Action::Move, placeIn(tester, Seat::Two, 1.4F));
    tester.wait(1);
    CHECK_THAT(tester.screen(), says("10 5 50×2 100"));
    CHECK(tester.sees("Splits their green block: they lose 65"));
    CHECK(tester.sees("−65"));
    tester.click(placeIn(tester, Seat::Two, 1.4F));
    CHECK(tester.savedRow().position().scores[Seat::Two] == 115);
    CHECK(tester.sees("Player 2 to move"));
}

TEST_CASE("The gem in hand is drawn once, on its pedestal or over a gap") {
    Tester tester(duelFrom(RuleSet::Classic, "GREEN 20", "", "BLUE 10"));
    const auto blues = [&] {
        return std::ranges::count(tester.look().pictures(), ui::Sprite::Blue,
                                  &Recorder::Picture::sprite);
    };
    CHECK(blues() == 1);
    tester.point(ui::Pointer::Action::Move, placeIn(tester, Seat::One, 0));
    tester.wait(1);
    CHECK(blues() == 1);
}

TEST_CASE("Only a drag from the pedestal places the gem where it is let go") {
    Tester tester(duelFrom(RuleSet::Classic, "GREEN 20", "", "BLUE 10"));
    const auto dragFrom = [&](ui::Point start) {
        tester.point(ui::Pointer::Action::Press, start);
        tester.point(ui::Pointer::Action::Release, placeIn(tester, Seat::One, 0));
    };
    dragFrom({1, 1});
    CHECK(tester.sees("Player 1 to move"));
    dragFrom(tableOf(tester).pedestal.centre());
    CHECK(tester.savedRow().position().scores[Seat::One] == 30);
}

TEST_CASE("Growing a block rings higher with its length, and splitting one cracks") {
    Tester grower(duelFrom(RuleSet::Classic, "GREEN 20 -> GREEN 5", "", "GREEN 10"));
    grower.click(placeIn(grower, Seat::One, 1));
    CHECK(grower.heard({ui::Sound::Match, 2}));
    Tester splitter(duelFrom(RuleSet::Classic, "", "GREEN 20 -> GREEN 5", "BLUE 10"));
    splitter.click(placeIn(splitter, Seat::Two, 1));
    CHECK(splitter.heard({ui::Sound::Crack}));
    CHECK(splitter.sees("Splits Player 2's green block: −15"));
}

TEST_CASE("The preview says when a move would end the game, and who would win") {
    Tester tester(duelFrom(RuleSet::Classic, singles(15, 5), "GREEN 50 -> GREEN 50", "BLUE 5",
                           Opponent::Greedy));
    CHECK(tester.sees("Ends at 16 gems"));
    tester.point(ui::Pointer::Action::Move, placeIn(tester, Seat::One, 0));
    CHECK_THAT(tester.screen(), says("· Game over") && says("Ends the game: you lose by"));
}

TEST_CASE("A rival is upset by a deep cut") {
    Tester tester(duelFrom(RuleSet::Classic, "", "GREEN 50 -> GREEN 50 -> GREEN 50", "BLUE 5",
                           Opponent::Greedy));
    tester.click(placeIn(tester, Seat::Two, 1));
    CHECK(seesOneOf(tester, ui::rivalAt(Opponent::Greedy).upset));
}

TEST_CASE("Every rival greets one game after another in different words") {
    for (const Opponent rival : allOf<Opponent>()) {
        std::set<std::string> greetings;
        for (const Seed seed : {1U, 2U, 3U}) {
            const RowSetup setup{RuleSet::Classic, {{Player{}, Player{"", rival}}}, seed};
            greetings.insert(ui::Commentary(newSession(setup)).remarkOf(Seat::Two));
        }
        CHECK(greetings.size() == 3);
    }
}

TEST_CASE("A mistake is called the turning point only if the game turned on it") {
    const auto nameOf = [](double before, double atTheEnd) {
        Review review(2);
        review.front().bestChance = before;
        review.back().playedChance = atTheEnd;
        return ui::nameOfTurn(review, 0);
    };
    CHECK(nameOf(0.6, 0) == "turning point");
    CHECK(nameOf(0.3, 0) == "biggest slip");
    CHECK(nameOf(0.6, 1) == "biggest slip");
}

TEST_CASE("A win offers the next rival, and goes on the record") {
    Tester tester(duelFrom(RuleSet::Classic, singles(15, 5), "", "BLUE 5", Opponent::Greedy));
    tester.press(Key::Enter);
    tester.waitUntil([&] { return tester.sees("Too little play to rate"); });
    CHECK(tester.profile().records().duels.at(0).accuracy == 0);
    tester.click("challenge");
    CHECK(seesOneOf(tester, ui::rivalAt(Opponent::Sharp).greeting));
    tester.press(ctrl(Key::N));
    tester.click("rival.greedy");
    CHECK(tester.sees("You won 1, lost 0"));
}

TEST_CASE("A whole game goes on the record with the accuracy that its results show") {
    const RowSession game = playedOn(newSession(against(Opponent::Easy)));
    Tester tester(game);
    tester.profile().save(game);
    tester.waitUntil([&] { return tester.sees("chance to win, move by move"); });
    const int accuracy = profileIn(tester.data()).records().duels.at(0).accuracy;
    CHECK(accuracy == present(accuracyOf(reviewOf(game.history), Seat::One)));
    CHECK(tester.sees("Accuracy " + std::to_string(accuracy)));
}

TEST_CASE("The tutor asks once before a costly move, which marks the game as assisted") {
    Tester tester(duelFrom(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 50"));
    tester.app().changeSettings([](Settings& settings) { settings.hasTutor = true; });
    tester.click(placeIn(tester, Seat::Two, 0));
    CHECK(tester.sees("Are you sure?"));
    CHECK(tester.savedRow().history.played() == 0);
    CHECK(tester.savedRow().isAssisted());
    tester.click(placeIn(tester, Seat::Two, 0));
    CHECK(tester.savedRow().history.played() == 1);
}

TEST_CASE("A click past the last gem appends and one outside the rows does nothing") {
    Tester tester(duelFrom(RuleSet::Classic, "GREEN 10", "", "BLUE 5"));
    tester.click(tester.placeOf("message").centre());
    tester.click(placeIn(tester, Seat::One, 15));
    CHECK(tester.savedRow().history.moves() == std::vector{RowMove{Seat::One, 1}});
}

TEST_CASE("Arrow keys choose the row and the gap") {
    Tester tester(duelFrom(RuleSet::Classic, singles(4, 5), singles(3, 5), "BLUE 5"));
    for (const Key key : {Key::Down, Key::Left, Key::Enter, Key::Up, Key::Home, Key::Left,
                          Key::Right, Key::Space}) {
        tester.press(key);
    }
    CHECK(tester.savedRow().history.moves() ==
          std::vector{RowMove{Seat::Two, 2}, RowMove{Seat::One, 1}});
}

TEST_CASE("The game ends on a winner or a tie with Rematch") {
    const bool tie = GENERATE(false, true);
    Tester tester(
        duelFrom(RuleSet::Classic, singles(15, 5), singles(15, 5), tie ? "BLUE 0" : "BLUE 5"));
    tester.press(Key::Enter, 3);
    tester.wait(2);
    CHECK(tester.sees(tie ? "A tie" : "Player 1 wins"));
    tester.click("rematch");
    CHECK(tester.sees("Player 2 to move"));
    CHECK(tester.sees(tie ? "Series 0 – 0, 1 tie" : "Series 1 – 0"));
}

TEST_CASE("The computer takes its time and ignores the human meanwhile") {
    Tester tester(newSession(against(Opponent::Greedy)));
    tester.press(Key::Enter, 2);
    tester.wait(1);
    CHECK(tester.savedRow().history.played() == 1);
    tester.waitUntil([&] { return tester.sees("Your turn"); });
    tester.press(Key::Enter);
    tester.wait(0.8F);
    tester.press(ctrl(Key::Z));
    tester.wait(3);
    CHECK(tester.savedRow().history.played() == 2);
    tester.click("redo");
    tester.waitUntil([&] { return tester.savedRow().history.played() == 4; });
}

TEST_CASE("A hint puts the cursor on Expert's move") {
    const RowSession game = playedOn(newSession(RowSetup{.seed = 1}), 10);
    Tester tester(game);
    tester.press(Key::H);
    tester.waitUntil([&] { return tester.sees("· Hint"); });
    tester.press(Key::Enter);
    CHECK(tester.savedRow().history.moves().back() ==
          chooseMove(Opponent::Expert, game.position()));
    CHECK(tester.savedRow().isAssisted());
}

TEST_CASE("A bomb is explained and then blows up its neighbours") {
    Tester tester(duelFrom(RuleSet::Arcade, "GREEN 10 -> BLUE 45", "", "BOMB"));
    CHECK(tester.sees("A bomb blows up"));
    tester.press(Key::End);
    CHECK(tester.sees("−45"));
    tester.press(Key::Enter);
    tester.waitUntil([&] { return tester.heard({ui::Sound::Flame}); });
    tester.wait(2);
    CHECK(tester.sees("Player 1 10 "));
}

TEST_CASE("A chain of runs goes off one by one with a rising pitch") {
    Tester tester(duelFrom(RuleSet::Runs, "GREEN 5 -> GREEN 5 -> BLUE 10 -> BLUE 10 -> GREEN 5", "",
                           "BLUE 10"));
    tester.press(Key::Left);
    CHECK(tester.sees("+180"));
    tester.press(Key::Enter);
    tester.wait(0.6F);
    CHECK(tester.heard({ui::Sound::Match, 0}));
    CHECK_FALSE(tester.heard({ui::Sound::Match, 2}));
    tester.wait(3);
    CHECK(tester.heard({ui::Sound::Match, 2}));
}

TEST_CASE("A tie has no margin") {
    Tester tester(duelFrom(RuleSet::Classic, singles(15, 5), singles(8, 10), "BLUE 5"));
    tester.click(placeIn(tester, Seat::One, 0));
    tester.waitUntil([&] { return tester.sees("Rematch"); });
    CHECK(tester.seesExactly("A tie"));
    CHECK(tester.sees("Level on points"));
    CHECK_FALSE(tester.sees("By 0"));
}

} // namespace gemline::test
