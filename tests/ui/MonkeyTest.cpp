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
        if (!tester_->app().isRunning()) tester_ = std::make_unique<Tester>();
        // Whatever the file chooser was told, it may only ever write to the test's own folder.
        tester_->app().lastFolder() = tester_->files().path();
        tester_->app().advance(ui::real(random_.below(200)) / 1000);
    }

private:
    template <class Items>
    auto anyOf(const Items& items) {
        return items.at(static_cast<std::size_t>(random_.below(static_cast<int>(items.size()))));
    }

    /// Mostly the keys that play, or few games would get anywhere.
    void pressKey() {
        constexpr std::array playing{Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter};
        const Key key = random_.below(4) == 0 ? anyOf(allOf<Key>()) : anyOf(playing);
        tester_->press({key, key != Key::Q && random_.below(6) == 0, random_.below(3) == 0});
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

/// By itself the monkey seldom finishes a duel and then waits for its review.
void openAReview(Tester& tester) {
    tester.app().go(ui::to::Review{playedOn(newSession(RowSetup{.seed = 1}))});
    tester.waitUntil([&] { return tester.sees("Luck of this gem"); });
}

} // namespace

TEST_CASE("100000 random inputs never crash the game or trap the player", "[slow]") {
    std::set<std::string> unseen{
        "Paused",           "Your turn",    "Your first game", "Find the best move",
        "Luck of this gem", "Not met yet",  "Moves left",      "Save to a file",
        "Window size",      "How to play:", "Review",          "World 1 of",
        "Preset",           "Lessons",      "Mon Tue",         "Specials made",
        "Lifetime",         "Sixty levels"};
    Monkey monkey(1);
    for (int input = 1; input <= 100'000; ++input) {
        monkey.act();
        if (input % 10 != 0) continue;
        const std::string screen = monkey.tester().screen();
        std::erase_if(unseen, [&](const std::string& text) {
            return screen.find(text) != std::string::npos;
        });
        INFO(screen);
        if (input % 500 == 0) REQUIRE(escapesToTheTitle(monkey.tester()));
        if (input % 10'000 == 0) openAReview(monkey.tester());
    }
    CAPTURE(unseen);
    CHECK(unseen.empty());
}

} // namespace gemline::test
