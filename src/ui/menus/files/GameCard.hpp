#pragma once

#include "ui/layout/Box.hpp"
#include "ui/menus/files/FolderListing.hpp"

namespace gemline::ui {

/// A picture of the board, beside the mode, the progress and the date. `fileName` may be empty. The
/// game must outlive it.
Box gameCard(const Session& game, Date date, const std::string& fileName = "");

Box cardGrid(Boxes cards);

} // namespace gemline::ui
