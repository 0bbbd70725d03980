#include "core/grid/session/Journey.hpp"
#include "ui/menus/help/HelpPages.hpp"

#include "support/Catch.hpp"
#include "support/EveryScreen.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"

#include <functional>

namespace gemline::test {
namespace {

using Inspection = std::function<void(Tester&)>;

WindowSize eachUsualSize() {
    return GENERATE(WindowSize{640, 480}, WindowSize{1280, 800}, WindowSize{800, 1200});
}

void tourScreens(Tester& tester, const Inspection& inspect) {
    for (const ListedScreen& screen : everyScreen()) {
        screen.visit(tester);
        inspect(tester);
    }
    tester.app().goFromTitle(ui::to::Records{});
    for (const char* tab : {"Classic", "Zen", "Timed", "Gem Row", "Lifetime"}) {
        tester.click(tab);
        inspect(tester);
    }
    tester.app().go(ui::to::Help{});
    for (std::size_t page = 0; page < ui::helpPages().size(); ++page) {
        inspect(tester);
        tester.press(Key::Right);
    }
}

/// Boards, and then results. They leave records and waiting games behind for the menus to show.
void tourGames(Tester& tester, const Inspection& inspect) {
    const auto fresh = [](Mode mode) { return newSession(GridSetup{.mode = mode, .seed = 1}); };
    GridSession daily = sessionOn(twoMoves, {.refill = false, .moveLimit = 30}, Mode::Daily);
    daily.seed = 2026'12'24;
    daily.par = 12'340;
    for (const GridSession& game :
         {fresh(Mode::Classic), fresh(Mode::Timed), fresh(Mode::Puzzle), daily, newLevel(1),
          wonLevel(1), lostLevel(), dailyPlayedOn(today(), 30), playedOn(fresh(Mode::Puzzle)),
          retiredAfter(fresh(Mode::Classic), 30), playedOn(fresh(Mode::Zen), 30),
          playedOn(newLevel(2), 1)}) {
        tester.profile().save(game);
        tester.app().play({game});
        inspect(tester);
    }
}

/// In each rule set, the table, the result and the review of some mistakes.
void tourDuels(Tester& tester, const Inspection& inspect) {
    for (const RuleSet rules : allOf<RuleSet>()) {
        const RowSession start = newSession(
            RowSetup{rules, {{Player{"Maximiliana", {}}, Player{"Bartholomew", {}}}}, 1});
        tester.app().play({playedOn(start, 12)});
        inspect(tester);
        RowSession game = playedOn(start, 30);
        game.resign();
        tester.app().play({game});
        tester.waitUntil([&] { return tester.sees("Chance to win"); });
        inspect(tester);
        tester.press(Key::V);
        tester.waitUntil([&] { return tester.sees("Luck"); });
        for (int mistake = 0; mistake < 4; ++mistake) {
            tester.press(Key::S);
            inspect(tester);
            tester.press(Key::N);
        }
    }
}

void tourEverything(Tester& tester, const Inspection& inspect) {
    tourScreens(tester, inspect);
    tourDuels(tester, inspect);
    tourGames(tester, inspect);
    tourScreens(tester, inspect);
}

/// A line's box is a little taller than its ink.
ui::Rect inkOf(const Recorder::Text& text) {
    return text.rect.inset(0, text.rect.height / 10);
}

void checkTexts(Tester& tester) {
    tester.wait(4.7F); // Past every entrance and notice, to where the examples have started over.
    std::vector<Recorder::Text> texts = tester.look().texts();
    std::erase_if(texts, [](const Recorder::Text& any) {
        return trimmed(any.text).empty() || any.opacity == 0;
    });
    std::vector<std::string> faults;
    const ui::Rect window = tester.app().area();
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        if (!window.contains(one->rect.at(0, 0)) || !window.contains(one->rect.at(1, 1)))
            faults.push_back(one->text + " leaves the window");
        if (one->text.ends_with("…")) faults.push_back(one->text + " is cut short");
        for (auto other = texts.begin(); other != one; ++other) {
            if (inkOf(*one).overlaps(inkOf(*other)))
                faults.push_back(one->text + " overlaps " + other->text);
        }
    }
    CAPTURE(window.width, window.height, tester.screen(), faults);
    CHECK(faults.empty());
}

} // namespace

TEST_CASE("Each screen has a text that tells it from the others") {
    const std::vector<ListedScreen> screens = everyScreen();
    Tester tester;
    for (const ListedScreen& here : screens) {
        here.visit(tester);
        for (const ListedScreen& other : screens) {
            CAPTURE(here.landmark, other.landmark);
            CHECK(tester.sees(other.landmark) == (&other == &here));
        }
    }
}

TEST_CASE("M mutes on every screen but types in a field") {
    Tester tester;
    for (const ListedScreen& screen : everyScreen()) {
        INFO(screen.landmark);
        screen.visit(tester);
        const bool before = tester.app().settings().muted;
        const bool isTyping = tester.app().isTyping();
        tester.press(Key::M);
        CHECK((tester.app().settings().muted == before) == isTyping);
    }
}

TEST_CASE("On no screen does a text leave the window or overlap another", "[slow]") {
    Tester tester;
    tester.app().resize(eachUsualSize());
    tourEverything(tester, checkTexts);
}

TEST_CASE("In no level does a text leave the window or overlap another") {
    Tester tester;
    tester.app().resize(eachUsualSize());
    tester.app().noteTaught("swap");
    for (int level = 1; level <= journeyLength(); ++level) {
        tester.app().play({newLevel(level)});
        checkTexts(tester);
        tester.press(Key::Right); // The lesson gives way to the advice for the keyboard.
        checkTexts(tester);
    }
}

TEST_CASE("Every screen comes to rest within 30 seconds of the last input", "[slow]") {
    static constexpr float coarseFrame = 0.1F;
    const auto checkRest = [](Tester& tester) {
        tester.point(ui::Pointer::Action::Move, {1, 1});
        CHECK(tester.framesDrawnIn(30, coarseFrame) > 0);
        INFO(tester.screen());
        CHECK(tester.framesDrawnIn(30, coarseFrame) == 0);
    };
    Tester tester;
    tourDuels(tester, checkRest);
    tourGames(tester, checkRest);
    tourScreens(tester, checkRest);
}

} // namespace gemline::test
