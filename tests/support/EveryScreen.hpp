#pragma once

#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <tuple>

namespace gemline::test {

struct ListedScreen {
    std::string landmark; ///< A text that no other screen shows.
    std::function<void(ui::App&)> open;

    void visit(Tester& tester) const {
        open(tester.app());
        tester.waitUntil([&] { return tester.sees(landmark); });
    }
};

// A sample of each Destination, with its landmark. A new one does not compile until it is here.
namespace samples {

namespace to = ui::to;

inline RowSession duel() {
    return playedOn(newSession(RowSetup{.seed = 1}));
}

inline GridSession game() {
    return retiredAfter(newSession(GridSetup{.seed = 1}), 1);
}

inline void nothing() {}

inline auto ofDestinations() {
    return std::tuple{
        std::pair(to::Title{}, "A duel of wits"),
        std::pair(to::NewRowGame{}, "Take turns at this screen"),
        std::pair(to::CustomRowGame{}, "Customise Gem Row"),
        std::pair(to::RowLesson{}, "Your first game"),
        std::pair(to::Tactics{}, "Find the best move"),
        std::pair(to::RowResult{duel(), nothing}, "Table Title Rivals"),
        std::pair(to::GridModes{}, " / 180 stars"),
        std::pair(to::Customise{Mode::Zen}, "Preset"),
        std::pair(to::Map{}, "World "),
        std::pair(to::Calendar{}, "Mon Tue"),
        std::pair(to::Puzzles{}, "Lessons"),
        std::pair(to::Pause{game(), nothing}, "Title screen"),
        std::pair(to::ConfirmHelp{HelpKind::Hint, badges().back(), nothing}, "Keep playing"),
        std::pair(to::GridResult{game(), nothing}, "Specials made"),
        std::pair(to::Review{duel()}, "Luck of this gem"),
        std::pair(to::Help{}, "How to play:"),
        std::pair(to::Records{}, "Lifetime"),
        std::pair(to::Settings{}, "Window size"),
        std::pair(to::OpenFile{}, "Open a saved game, a level"),
        std::pair(to::SaveFile{game()}, "A saved game holds everything")};
}

template <class... Places>
std::vector<ListedScreen> listed(const std::variant<Places...>& /*tag*/) {
    const auto all = ofDestinations();
    const auto screenOf = [](const auto& sample) {
        return ListedScreen{sample.second,
                            [where = sample.first](ui::App& app) { app.goFromTitle(where); }};
    };
    return {screenOf(std::get<std::pair<Places, const char*>>(all))...};
}

} // namespace samples

/// Each Destination, and the two boards.
inline std::vector<ListedScreen> everyScreen() {
    std::vector<ListedScreen> screens = samples::listed(ui::Destination{});
    screens.push_back(
        {"Your turn", [](ui::App& app) { app.play({newSession(against(Opponent::Easy))}); }});
    screens.push_back({"Moves left", [](ui::App& app) { app.play({newLevel(1)}); }});
    return screens;
}

} // namespace gemline::test
