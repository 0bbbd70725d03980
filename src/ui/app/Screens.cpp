#include "ui/app/Screens.hpp"

#include "core/util/Overloaded.hpp"
#include "ui/duel/ConfirmLeaveScreen.hpp"
#include "ui/duel/DuelResultScreen.hpp"
#include "ui/duel/RivalsScreen.hpp"
#include "ui/grid/challenge/ChallengeIntroScreen.hpp"
#include "ui/grid/challenge/ChallengeResultScreen.hpp"
#include "ui/grid/challenge/WatchScreen.hpp"
#include "ui/grid/missed/MissedMovesScreen.hpp"
#include "ui/grid/modes/CalendarScreen.hpp"
#include "ui/grid/modes/CustomiseScreen.hpp"
#include "ui/grid/modes/ModesScreen.hpp"
#include "ui/grid/modes/PuzzleScreen.hpp"
#include "ui/grid/play/GridScreen.hpp"
#include "ui/grid/result/GridResultScreen.hpp"
#include "ui/journey/CrownScreen.hpp"
#include "ui/journey/JourneyWonScreen.hpp"
#include "ui/journey/LevelIntroScreen.hpp"
#include "ui/journey/MapScreen.hpp"
#include "ui/journey/WorldWonScreen.hpp"
#include "ui/menus/ConfirmHelpScreen.hpp"
#include "ui/menus/LanguageScreen.hpp"
#include "ui/menus/PauseScreen.hpp"
#include "ui/menus/SettingsScreen.hpp"
#include "ui/menus/TitleScreen.hpp"
#include "ui/menus/files/FileScreen.hpp"
#include "ui/menus/files/GamesScreen.hpp"
#include "ui/menus/friends/FriendGamesScreen.hpp"
#include "ui/menus/friends/FriendIntroScreen.hpp"
#include "ui/menus/friends/ShareScreen.hpp"
#include "ui/menus/help/HelpScreen.hpp"
#include "ui/menus/records/RecordsScreen.hpp"
#include "ui/row/coach/LessonScreen.hpp"
#include "ui/row/coach/ReviewScreen.hpp"
#include "ui/row/coach/TacticsScreen.hpp"
#include "ui/row/play/RowScreen.hpp"
#include "ui/row/setup/PortraitScreen.hpp"
#include "ui/row/setup/RowSetupScreen.hpp"
#include "ui/versus/VersusLessonScreen.hpp"
#include "ui/versus/VersusReviewScreen.hpp"
#include "ui/versus/VersusScreen.hpp"
#include "ui/workshop/LevelCardScreen.hpp"
#include "ui/workshop/MyLevelsScreen.hpp"
#include "ui/workshop/NewLevelScreen.hpp"
#include "ui/workshop/WorkshopScreen.hpp"

#include <utility>

namespace gemline::ui {
namespace {

struct ScreenMaker {
    using Made = std::unique_ptr<Screen>;

    Shell* shell;

    template <class Kind, class... Arguments>
    [[nodiscard]] Made make(Arguments&&... arguments) const {
        return std::make_unique<Kind>(*shell, std::forward<Arguments>(arguments)...);
    }

    Made operator()(to::Title /*tag*/) const { return make<TitleScreen>(); }
    Made operator()(to::NewRowGame /*tag*/) const { return make<RivalsScreen>(GameKind::Row); }
    Made operator()(to::NewVersusGame /*tag*/) const { return make<RivalsScreen>(GameKind::Grid); }
    Made operator()(to::CustomRowGame /*tag*/) const { return make<RowSetupScreen>(); }
    Made operator()(to::RowLesson lesson) const {
        return make<LessonScreen>(std::move(lesson.next));
    }
    Made operator()(to::Tactics /*tag*/) const { return make<TacticsScreen>(); }
    Made operator()(to::DuelResult result) const {
        return make<DuelResultScreen>(std::move(result.game), std::move(result.undo));
    }
    Made operator()(to::GridModes /*tag*/) const { return make<ModesScreen>(); }
    Made operator()(to::Customise choice) const { return make<CustomiseScreen>(choice.mode); }
    Made operator()(to::Map map) const { return make<MapScreen>(map); }
    Made operator()(to::MyLevels list) const { return make<MyLevelsScreen>(std::move(list)); }
    Made operator()(to::LevelIntro intro) const { return make<LevelIntroScreen>(intro); }
    Made operator()(to::Crown /*tag*/) const { return make<CrownScreen>(); }
    Made operator()(to::WorldWon won) const { return make<WorldWonScreen>(won); }
    Made operator()(to::JourneyWon /*tag*/) const { return make<JourneyWonScreen>(); }
    Made operator()(to::NewLevel /*tag*/) const { return make<NewLevelScreen>(); }
    Made operator()(to::KeptLevelCard card) const { return make<LevelCardScreen>(std::move(card)); }
    Made operator()(const to::Workshop& request) const { return make<WorkshopScreen>(request); }
    Made operator()(to::Calendar calendar) const { return make<CalendarScreen>(calendar.day); }
    Made operator()(to::GridResult result) const {
        return make<GridResultScreen>(std::move(result.game), std::move(result.undo));
    }
    Made operator()(to::Puzzles /*tag*/) const { return make<PuzzleScreen>(); }
    Made operator()(to::Pause pause) const {
        return make<PauseScreen>(std::move(pause.game), std::move(pause.giveUp));
    }
    Made operator()(to::ConfirmHelp question) const {
        return make<ConfirmHelpScreen>(std::move(question));
    }
    Made operator()(to::Review review) const {
        return make<ReviewScreen>(std::move(review.game), review.move);
    }
    Made operator()(to::VersusLesson request) const {
        return make<VersusLessonScreen>(std::move(request.next));
    }
    Made operator()(to::VersusReview request) const {
        return make<VersusReviewScreen>(std::move(request.game), request.move);
    }
    Made operator()(to::ConfirmLeave request) const {
        return make<ConfirmLeaveScreen>(std::move(request));
    }
    Made operator()(to::Share request) const { return make<ShareScreen>(std::move(request)); }
    Made operator()(to::FriendGames /*tag*/) const { return make<FriendGamesScreen>(); }
    Made operator()(to::Watch request) const { return make<WatchScreen>(std::move(request)); }
    Made operator()(to::MissedMoves request) const {
        return make<MissedMovesScreen>(std::move(request));
    }
    Made operator()(const to::FriendIntro& request) const {
        return make<FriendIntroScreen>(request);
    }
    Made operator()(to::ChallengeIntro request) const {
        return make<ChallengeIntroScreen>(std::move(request));
    }
    Made operator()(to::ChallengeResult request) const {
        return make<ChallengeResultScreen>(std::move(request));
    }
    Made operator()(to::Help help) const { return make<HelpScreen>(help.topic); }
    Made operator()(to::Records /*tag*/) const { return make<RecordsScreen>(); }
    Made operator()(to::Settings /*tag*/) const { return make<SettingsScreen>(); }
    Made operator()(to::Languages /*tag*/) const { return make<LanguageScreen>(); }
    Made operator()(to::Portraits choice) const { return make<PortraitScreen>(choice.seat); }
    Made operator()(to::YourGames /*tag*/) const { return make<GamesScreen>(); }
    Made operator()(to::OpenFile /*tag*/) const { return make<FileScreen>(std::nullopt); }
    Made operator()(to::SaveFile save) const {
        return make<FileScreen>(FileContent(std::move(save.game)));
    }
    Made operator()(to::ExportProfile /*tag*/) const {
        return make<FileScreen>(FileContent(shell->profile().copy()));
    }
};

} // namespace

std::unique_ptr<Screen> screenFor(Shell& shell, Destination destination) {
    return std::visit(ScreenMaker{&shell}, std::move(destination));
}

std::unique_ptr<Screen> screenFor(Shell& shell, OpenedGame game) {
    const ScreenMaker maker{&shell};
    return std::visit(
        Overloaded{
            [&](RowSession& row) { return maker.make<RowScreen>(std::move(row)); },
            [&](VersusSession& versus) { return maker.make<VersusScreen>(std::move(versus)); },
            [&](GridSession& grid) {
                return maker.make<GridScreen>(std::move(grid), game.settling);
            }},
        game.session);
}

} // namespace gemline::ui
