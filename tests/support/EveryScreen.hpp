#pragma once

#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/Tester.hpp"
#include "support/TourOfChallenges.hpp"
#include "support/TourOfCodes.hpp"
#include "support/TourOfWorkshop.hpp"

#include <functional>
#include <tuple>

namespace gemline::test {

struct ListedScreen {
    std::string name;
    std::string landmark; ///< The id of a control that it has once it is ready.
    std::function<void(ui::App&)> open;

    void visit(Tester& tester) const {
        open(tester.app());
        tester.waitUntil([&] { return tester.has(landmark) && tester.control(landmark).enabled; });
    }
};

// A sample of each Destination, with its name and landmark. A new one does not compile until it is
// here.
namespace samples {

namespace to = ui::to;

inline RowSession duel() {
    return playedOn(newSession(RowSetup{.seed = 1}));
}

inline VersusSession versus() {
    VersusSession game = newSession(VersusSetup{against(Opponent::Easy).players, 1});
    while (!game.isOver()) game.play(chooseMove(Opponent::Easy, game.position()));
    return game;
}

inline GridSession game() {
    return retiredAfter(newSession(GridSetup{.seed = 1}), 1);
}

inline void nothing() {}

struct Marks {
    const char* name;
    const char* landmark;
};

inline auto ofDestinations() {
    return std::tuple{
        std::pair(to::Title{}, Marks{"title", "quit"}),
        std::pair(to::NewRowGame{}, Marks{"rivals", "rival.friend"}),
        std::pair(to::CustomRowGame{}, Marks{"row-setup", "player1.human"}),
        std::pair(to::RowLesson{}, Marks{"lesson", "skip"}),
        std::pair(to::Tactics{}, Marks{"tactics", "table"}),
        std::pair(to::DuelResult{duel(), nothing}, Marks{"row-result", "rematch"}),
        std::pair(to::GridModes{}, Marks{"modes", "zen.play"}),
        std::pair(to::Customise{Mode::Zen}, Marks{"customise", "preset.plain"}),
        std::pair(to::Map{}, Marks{"map", "play"}),
        std::pair(to::Calendar{}, Marks{"calendar", "day.1"}),
        std::pair(to::Puzzles{}, Marks{"puzzles", "puzzle.1"}),
        std::pair(to::Pause{game(), nothing}, Marks{"pause", "resume"}),
        std::pair(to::ConfirmHelp{HelpKind::Hint, badges().back(), nothing},
                  Marks{"question", "accept"}),
        std::pair(to::GridResult{game(), nothing}, Marks{"grid-result", "award"}),
        std::pair(to::Review{duel()}, Marks{"review", "report"}),
        std::pair(to::NewVersusGame{}, Marks{"versus-rivals", "rival.friend"}),
        std::pair(to::VersusLesson{}, Marks{"versus-lesson", "skip"}),
        std::pair(to::VersusReview{versus()}, Marks{"versus-review", "step"}),
        std::pair(to::ConfirmLeave{duel(), nothing}, Marks{"leave", "accept"}),
        std::pair(to::Share{sampleToShare()}, Marks{"share", "share"}),
        std::pair(to::FriendGames{}, Marks{"friend-games", "paste"}),
        std::pair(to::Watch{sampleToWatch()}, Marks{"watch", "board"}),
        std::pair(to::MissedMoves{sampleWithMissedMoves()}, Marks{"missed-moves", "board"}),
        std::pair(to::FriendIntro{sampleFromAFriend()}, Marks{"friend-intro", "accept"}),
        std::pair(to::ChallengeIntro{sampleChallenge()}, Marks{"challenge-intro", "accept"}),
        std::pair(to::ChallengeResult{sampleAnsweredChallenge(), nothing},
                  Marks{"challenge-result", "answer"}),
        std::pair(to::MyLevels{}, Marks{"my-levels", "paste"}),
        std::pair(to::NewLevel{}, Marks{"new-level", "blank"}),
        std::pair(to::KeptLevelCard{sampleLevel(), [](const KeptLevel& /*level*/) {}},
                  Marks{"level-card", "copy"}),
        std::pair(to::Workshop{sampleLevel()}, Marks{"workshop", "try"}),
        std::pair(to::LevelIntro{.level = 19}, Marks{"level-intro", "play"}),
        std::pair(to::Crown{}, Marks{"crown", "reward.sea"}),
        std::pair(to::WorldWon{10}, Marks{"world-won", "rival"}),
        std::pair(to::JourneyWon{}, Marks{"journey-won", "map"}),
        std::pair(to::Help{}, Marks{"help", "demo.0"}),
        std::pair(to::Records{}, Marks{"records", "tab.badges"}),
        std::pair(to::Languages{}, Marks{"languages", "language.en"}),
        std::pair(to::Portraits{}, Marks{"portraits", "portrait.six"}),
        std::pair(to::YourGames{}, Marks{"games", "browse"}),
        std::pair(to::Settings{}, Marks{"settings", "windowSize"}),
        std::pair(to::OpenFile{}, Marks{"open", "up"}),
        std::pair(to::SaveFile{game()}, Marks{"save", "format.grid"}),
        std::pair(to::ExportProfile{}, Marks{"export", "browse"})};
}

template <class... Places>
std::vector<ListedScreen> listed(const std::variant<Places...>& /*tag*/) {
    const auto all = ofDestinations();
    const auto screenOf = [](const auto& sample) {
        return ListedScreen{sample.second.name, sample.second.landmark,
                            [where = sample.first](ui::App& app) { app.goFromTitle(where); }};
    };
    return {screenOf(std::get<std::pair<Places, Marks>>(all))...};
}

} // namespace samples

/// Each Destination, and the two boards.
inline std::vector<ListedScreen> everyScreen() {
    std::vector<ListedScreen> screens = samples::listed(ui::Destination{});
    screens.push_back(
        {"table", "table", [](ui::App& app) { app.play({newSession(against(Opponent::Easy))}); }});
    screens.push_back({"board", "board", [](ui::App& app) { app.play({newLevel(1)}); }});
    return screens;
}

} // namespace gemline::test
