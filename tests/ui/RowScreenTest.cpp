#include "ui/row/RowLayout.hpp"

#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace gemline::test {
namespace {

RowSession duelFrom(RuleSet rules, std::string_view mine, std::string_view theirs,
                    std::string_view hand) {
    return {{1, 1, {}}, History(RowGame(rowPosition(rules, mine, theirs, hand), Random(1)))};
}

ui::Point placeIn(Tester& tester, Seat seat, float place) {
    return ui::RowLayout(tester.app().area()).trays[seat].pointAt(place);
}

} // namespace

TEST_CASE("The nearest gap shows what the move would do before it is made") {
    Tester tester(duelFrom(RuleSet::Classic, "", "GREEN 10 -> GREEN 20 -> GREEN 30", "BLUE 5"));
    CHECK_THAT(tester.screen(), says("×3 180"));
    CHECK(tester.sees("Player 1 to move"));
    tester.point(ui::Pointer::Action::Move, placeIn(tester, Seat::Two, 1.4F));
    tester.wait(1);
    CHECK_THAT(tester.screen(), says("×1 10 ×1 5 ×2 100"));
    CHECK(tester.sees("−65"));
    tester.click(placeIn(tester, Seat::Two, 1.4F));
    CHECK(tester.savedRow().position().scores[Seat::Two] == 115);
    CHECK(tester.sees("Player 2 to move"));
}

TEST_CASE("A move's points float between the player's name and score") {
    Tester tester(duelFrom(RuleSet::Classic, "", "GREEN 20", "GREEN 10"));
    tester.click(placeIn(tester, Seat::Two, 0));
    tester.point(ui::Pointer::Action::Leave, {});
    tester.wait(0.9F);
    CHECK(tester.rectOf("+40").x > tester.rectOf("Player 2").right());
    CHECK(tester.rectOf("+40").right() < tester.rectOf("60").x);
}

TEST_CASE("A click past the last gem appends and one outside the rows does nothing") {
    Tester tester(duelFrom(RuleSet::Classic, "GREEN 10", "", "BLUE 5"));
    tester.click(ui::RowLayout(tester.app().area()).table.centre());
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
    tester.wait(1);
    CHECK(tester.sees(tie ? "A tie" : "Player 1 wins"));
    tester.click("Rematch");
    CHECK(tester.sees("Player 2 to move"));
    CHECK(tester.sees(tie ? "Series 0 – 0, 1 tie" : "Series 1 – 0"));
}

TEST_CASE("The computer takes its time and ignores the human meanwhile") {
    Tester tester(newSession(against(Opponent::Greedy)));
    tester.press(Key::Enter, 2);
    tester.wait(1);
    CHECK(tester.savedRow().history.played() == 1);
    tester.waitUntil([&] { return tester.sees("Player 1 to move"); });
    tester.press(Key::Enter);
    tester.wait(0.8F);
    tester.press(ctrl(Key::Z));
    tester.wait(3);
    CHECK(tester.savedRow().history.played() == 2);
    tester.click("Redo");
    tester.waitUntil([&] { return tester.savedRow().history.played() == 4; });
}

TEST_CASE("A hint puts the cursor on Expert's move") {
    const RowSession game = playedOn(newSession(RowSetup{.seed = 1}), 10);
    Tester tester(game);
    tester.press(Key::H);
    tester.waitUntil([&] { return tester.sees("Hint: "); });
    tester.press(Key::Enter);
    CHECK(tester.savedRow().history.moves().back() ==
          chooseMove(Opponent::Expert, game.position()));
    CHECK(tester.savedRow().isAssisted());
}

TEST_CASE("A bomb is explained and then blows up its neighbours") {
    Tester tester(duelFrom(RuleSet::Arcade, "GREEN 10 -> BLUE 45", "", "BOMB"));
    CHECK(tester.sees("A bomb blows up"));
    CHECK(tester.sees("−45"));
    tester.press(Key::Enter);
    tester.waitUntil([&] { return tester.heard({ui::Sound::Flame}); });
    tester.wait(2);
    CHECK(tester.sees(" 10 Player 1 "));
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

TEST_CASE("The review shows its progress and then the better move") {
    Tester tester(duelFrom(RuleSet::Classic, singles(14, 5), singles(15, 5), "BLUE 50"));
    tester.click(placeIn(tester, Seat::One, 0));
    tester.click(placeIn(tester, Seat::One, 0));
    tester.wait(1);
    tester.press(Key::V);
    CHECK(tester.sees("Judging move 1 of 2"));
    tester.waitUntil([&] { return !tester.sees("Judging"); });
    tester.press(Key::Right);
    CHECK(tester.sees("Move 2 of 2: Player 2"));
    tester.press(Key::Home);
    CHECK(tester.sees("Move 1 of 2"));
    tester.press(Key::Escape);
    CHECK(tester.sees("Rematch"));
}

TEST_CASE("The review leads to a blunder and pins both moves") {
    Tester tester(duelFrom(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 50"));
    tester.click(placeIn(tester, Seat::Two, 0));
    tester.wait(1);
    tester.click("Review");
    tester.waitUntil([&] { return tester.sees("Better"); });
    tester.press(Key::N);
    CHECK(tester.sees("Its chance to win is 0%; the better move's is 100%"));
    CHECK(tester.sees("Played"));
}

} // namespace gemline::test
