#include "support/Catch.hpp"
#include "support/EveryScreen.hpp"

namespace gemline::test {
namespace {

constexpr int inputsAVisit = 250;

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
    void clickAControl() {
        tester_->look();
        tester_->click(anyOf(tester_->app().controls()).rect.centre());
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
        tester_->app().handle(ui::Pointer{action, at, false, random_.below(3) == 0});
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
        tester.press(tester.has("resume") ? Key::Q : Key::Escape);
    }
    return tester.isAtTitle();
}

/// It is put on each screen in turn, and the title must stay within its reach.
void letLoose(Monkey monkey, int inputs) {
    const std::vector<ListedScreen> screens = everyScreen();
    for (int visit = 0; visit < inputs / inputsAVisit; ++visit) {
        const ListedScreen& screen = screens.at(static_cast<std::size_t>(visit) % screens.size());
        CAPTURE(visit, screen.name);
        screen.open(monkey.tester().app());
        for (int input = 1; input <= inputsAVisit; ++input) {
            monkey.act();
            if (input % 50 == 0) monkey.clickAControl();
            if (input % 10 == 0) monkey.tester().look();
        }
        REQUIRE(escapesToTheTitle(monkey.tester()));
    }
}

} // namespace

TEST_CASE("Random input on every screen never crashes the game or traps the player", "[slow]") {
    letLoose(Monkey(2), inputsAVisit * static_cast<int>(everyScreen().size()));
}

TEST_CASE("100000 random inputs never crash the game or trap the player (very slow)", "[slow]") {
    letLoose(Monkey(1), 100'000);
}

} // namespace gemline::test
