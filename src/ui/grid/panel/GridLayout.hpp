#pragma once

#include "ui/grid/board/BoardGeometry.hpp"

#include <array>

namespace gemline::ui {

/// The panel stands left of the board in a wide window, leaving the right to the scenery, and
/// above and below it in a tall one.
struct GridLayout {
    BoardGeometry board;
    Rect heading{};
    Rect score{};
    Rect gauge{};
    Rect goals{};   ///< Empty without any.
    Rect message{}; ///< For advice and notices.
    Rect mainButton{};
    std::array<Rect, 3> commonButtons{};

    static GridLayout of(Rect area, BoardSize size, bool hasGoals = false);
};

} // namespace gemline::ui
