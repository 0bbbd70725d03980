#include "support/Catch.hpp"
#include "support/Tester.hpp"

#include <set>

namespace gemline::test {
namespace {

class Monkey {
public:
    explicit Monkey(Seed seed) : random_(seed) {}

    Tester& tester() { return *tester_; }

    void act() {
        const int roll = random_.below(100);
        if (roll < 45) {
            pressKey();
        } else if (roll < 92) {
            usePointer();
        } else {
            disturb();
        }
        recover();
    }

    /// Blind clicks seldom hit the small buttons that lead to some screens.
    void clickAWord() {
        const auto& words = tester_->look().texts();
        if (!words.empty()) tester_->click(anyOf(words).rect.centre());
        recover();
    }

private:
    void recover() {
        if (!tester_->app().isRunning()) tester_ = std::make_unique<Tester>();
        // Whatever the file chooser was told, it may only ever write to the test's own folder.
        tester_->app().lastFolder() = tester_->files().path();
        tester_->app().advance(ui::real(random_.below(200)) / 1000);
    }
    template <class Items>
    typename Items::value_type anyOf(const Items& items) {
        return items.at(static_cast<std::size_t>(random_.below(static_cast<int>(items.size()))));
    }

    /// Mostly the keys that play, or few games would get anywhere. Some questions take a key twice.
    void pressKey() {
        constexpr std::array playing{Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter};
        const Key key = random_.below(4) == 0 ? anyOf(allOf<Key>()) : anyOf(playing);
        const ui::KeyPress press{key, key != Key::Q && random_.below(6) == 0,
                                 random_.below(3) == 0};
        tester_->press(press);
        if (key == Key::End) tester_->press(press);
    }

    void usePointer() {
        using Action = ui::Pointer::Action;
        const ui::Point at{ui::real(random_.below(size_.width + 40) - 20),
                           ui::real(random_.below(size_.height + 40) - 20)};
        const Action action =
            anyOf(std::array{Action::Move, Action::Press, Action::Release, Action::Leave});
        tester_->app().handle(ui::Pointer{action, at});
        if (random_.below(2) == 0) tester_->app().handle(ui::Pointer{Action::Release, at});
    }

    void disturb() {
        const std::array<ui::Input, 6> inputs{ui::Typed{"7"}, ui::Typed{"é{}"}, ui::Typed{"\xFF\t"},
                                              ui::Scroll{3},  ui::Scroll{-3},   ui::FocusLost{}};
        tester_->app().handle(anyOf(inputs));
        size_ = {random_.below(3000), random_.below(2000)};
        tester_->app().resize(size_);
    }

    Random random_;
    WindowSize size_{1280, 800};
    std::unique_ptr<Tester> tester_ = std::make_unique<Tester>();
};

/// Esc leads back to a board or its menu, where Q goes to the title.
bool escapesToTheTitle(Tester& tester) {
    tester.app().resize({1280, 800}); // In a window of a few pixels, no word can be read.
    for (int tries = 0; tries < 8 && !tester.isAtTitle(); ++tries) {
        tester.press(tester.sees("Title screen") ? Key::Q : Key::Escape);
    }
    return tester.isAtTitle();
}

/// By itself the monkey seldom finishes a game, so it is left at the end of each kind in turn.
void leaveAtAnEnding(Tester& tester, int turn) {
    const RowSession duel = playedOn(newSession(RowSetup{.seed = 1}));
    if (turn % 3 == 0) {
        tester.app().go(ui::to::Review{duel});
        return tester.waitUntil([&] { return tester.sees("Luck of this gem"); });
    }
    tester.app().play(
        {turn % 3 == 1 ? Session(duel) : retiredAfter(newSession(GridSetup{.seed = 1}), 1)});
    tester.wait(3);
}

struct Landmark {
    ui::Destination where;
    std::string text; ///< Which no other screen shows.
};

/// In the order of Destination.
std::array<Landmark, std::variant_size_v<ui::Destination>> landmarks() {
    namespace to = ui::to;
    const RowSession duel = playedOn(newSession(RowSetup{.seed = 1}));
    const GridSession game = retiredAfter(newSession(GridSetup{.seed = 1}), 1);
    return std::to_array<Landmark>({{to::Title{}, "A duel of wits"},
                                    {to::NewRowGame{}, "Take turns at this screen"},
                                    {to::CustomRowGame{}, "Customise Gem Row"},
                                    {to::RowLesson{}, "Your first game"},
                                    {to::Tactics{}, "Find the best move"},
                                    {to::RowResult{duel, {}}, "Table Title Rivals"},
                                    {to::GridModes{}, "Clear every gem. Nothing refills."},
                                    {to::Customise{Mode::Zen}, "Preset"},
                                    {to::Map{}, "World 1 of"},
                                    {to::Calendar{}, "Mon Tue"},
                                    {to::Puzzles{}, "Lessons"},
                                    {to::Pause{game, {}}, "Title screen"},
                                    {to::GridResult{game, {}}, "Specials made"},
                                    {to::Review{duel}, "Luck of this gem"},
                                    {to::Help{}, "How to play:"},
                                    {to::Records{}, "Lifetime"},
                                    {to::Settings{}, "Window size"},
                                    {to::OpenFile{}, "Open a saved game, a level"},
                                    {to::SaveFile{game}, "A saved game holds everything"}});
}

/// Requires that the title stays within reach. Returns the landmarks that never came into view.
std::set<std::string> letLoose(Monkey monkey, int inputs) {
    std::set<std::string> unseen{"Your turn", "Moves left"}; // The boards are no destinations.
    for (const Landmark& landmark : landmarks()) unseen.insert(landmark.text);
    const auto look = [&] {
        const std::string screen = monkey.tester().screen();
        std::erase_if(unseen, [&](const std::string& text) {
            return screen.find(text) != std::string::npos;
        });
        return screen;
    };
    for (int input = 1; input <= inputs; ++input) {
        monkey.act();
        if (input % 10 != 0) continue;
        INFO(look());
        if (input % 250 != 0) continue;
        REQUIRE(escapesToTheTitle(monkey.tester()));
        for (int clicks = 0; clicks < 4; ++clicks) {
            monkey.clickAWord();
            look();
        }
        if (input % 2500 == 0) leaveAtAnEnding(monkey.tester(), input / 2500);
        look();
    }
    return unseen;
}

} // namespace

TEST_CASE("Each destination has a text that tells it from the others") {
    const auto all = landmarks();
    Tester tester;
    std::size_t index = 0;
    for (const Landmark& here : all) {
        CHECK(here.where.index() == index++);
        tester.app().goFromTitle(here.where);
        tester.waitUntil([&] { return tester.sees(here.text); });
        for (const Landmark& other : all) {
            CAPTURE(here.text, other.text);
            CHECK(tester.sees(other.text) == (&other == &here));
        }
    }
}

TEST_CASE("20000 random inputs never crash the game or trap the player", "[slow]") {
    CHECK_NOTHROW(letLoose(Monkey(2), 20'000));
}

TEST_CASE("100000 random inputs reach every screen and never trap the player (very slow)",
          "[slow]") {
    const std::set<std::string> unseen = letLoose(Monkey(1), 100'000);
    CAPTURE(unseen);
    CHECK(unseen.empty());
}

} // namespace gemline::test
