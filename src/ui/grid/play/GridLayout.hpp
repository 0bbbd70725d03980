#pragma once

#include "core/grid/board/Board.hpp"
#include "ui/layout/Shape.hpp"
#include "ui/widgets/Buttons.hpp"

#include <vector>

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

/// Icons for those parts: in two rows or, upright, in one.
Box gridButtons(Shape shape, std::vector<Action> first, std::vector<Action> second = {});

} // namespace gemline::ui
