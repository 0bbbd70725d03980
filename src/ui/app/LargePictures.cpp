#include "ui/app/LargePictures.hpp"

#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/versus/VersusPanels.hpp"

namespace gemline::ui {

std::vector<std::string> largePicturesOfTitle() {
    return {"pictures/logo.png", "pictures/card_row.jpg", "pictures/card_grid.jpg"};
}

std::vector<std::string> largePicturesOf(const Session& game) {
    if (const auto* grid = std::get_if<GridSession>(&game))
        return {worldOf(*grid, grid->position().progress).frame()};
    if (const auto* versus = std::get_if<VersusSession>(&game))
        return {worldOfVersus(*versus).frame()};
    return {"pictures/tray_one.png", "pictures/tray_two.png"};
}

} // namespace gemline::ui
