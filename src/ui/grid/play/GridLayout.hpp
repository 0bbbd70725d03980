#pragma once

#include "core/grid/board/Board.hpp"
#include "ui/layout/Box.hpp"

namespace gemline::ui {

struct GridParts {
    Box heading;
    Box score;
    Box gauge;
    Box goals;
    Box message;
    Box buttons;
};

/// The board, whose id is "board", is as large as the shape allows, whatever the parts say. They
/// stand to its left in a window, above and below it upright, and on both sides of it sideways.
Box gridLayout(Rect area, BoardSize size, GridParts parts);

} // namespace gemline::ui
