#include "ui/app/Screens.hpp"

#include "ui/grid/modes/CalendarScreen.hpp"
#include "ui/grid/modes/CustomiseScreen.hpp"
#include "ui/grid/modes/MapScreen.hpp"
#include "ui/grid/modes/ModesScreen.hpp"
#include "ui/grid/modes/PuzzleScreen.hpp"
#include "ui/grid/play/GridScreen.hpp"
#include "ui/grid/result/GridResultScreen.hpp"
#include "ui/menus/ConfirmHelpScreen.hpp"
#include "ui/menus/LanguageScreen.hpp"
#include "ui/menus/PauseScreen.hpp"
#include "ui/menus/SettingsScreen.hpp"
#include "ui/menus/TitleScreen.hpp"
#include "ui/menus/files/FileScreen.hpp"
#include "ui/menus/files/GamesScreen.hpp"
#include "ui/menus/help/HelpScreen.hpp"
#include "ui/menus/records/RecordsScreen.hpp"
#include "ui/row/coach/LessonScreen.hpp"
#include "ui/row/coach/ReviewScreen.hpp"
#include "ui/row/coach/TacticsScreen.hpp"
#include "ui/row/play/RowResultScreen.hpp"
#include "ui/row/play/RowScreen.hpp"
#include "ui/row/setup/PortraitScreen.hpp"
#include "ui/row/setup/RivalsScreen.hpp"
#include "ui/row/setup/RowSetupScreen.hpp"

#include <utility>

namespace gemline::ui {
namespace {

struct ScreenMaker {
    using Made = std::unique_ptr<Screen>;

    Shell* shell;

    template <class Kind, class... Arguments>
    [[nodiscard]] Made make(Arguments... arguments) const {
        return std::make_unique<Kind>(*shell, std::move(arguments)...);
    }

    Made operator()(to::Title /*tag*/) const { return make<TitleScreen>(); }
    Made operator()(to::NewRowGame /*tag*/) const { return make<RivalsScreen>(); }
    Made operator()(to::CustomRowGame /*tag*/) const { return make<RowSetupScreen>(); }
    Made operator()(to::RowLesson lesson) const {
        return make<LessonScreen>(std::move(lesson.next));
    }
    Made operator()(to::Tactics /*tag*/) const { return make<TacticsScreen>(); }
    Made operator()(to::RowResult result) const {
        return make<RowResultScreen>(std::move(result.game), std::move(result.undo));
    }
    Made operator()(to::GridModes /*tag*/) const { return make<ModesScreen>(); }
    Made operator()(to::Customise choice) const { return make<CustomiseScreen>(choice.mode); }
    Made operator()(to::Map map) const { return make<MapScreen>(map.level); }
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
    Made operator()(to::Review review) const { return make<ReviewScreen>(std::move(review.game)); }
    Made operator()(to::Help help) const { return make<HelpScreen>(help.kind); }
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
    if (auto* row = std::get_if<RowSession>(&game.session)) {
        return std::make_unique<RowScreen>(shell, std::move(*row));
    }
    return std::make_unique<GridScreen>(shell, std::get<GridSession>(std::move(game.session)),
                                        game.settling);
}

} // namespace gemline::ui
