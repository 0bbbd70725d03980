#pragma once

#include "ui/grid/BoardGeometry.hpp"

#include <array>

namespace gemline::ui {

/// The panel stands beside the board in a wide window, and above and below it in a tall one.
struct GridLayout {
    BoardGeometry board;
    Rect heading{};
    Rect score{};
    Rect gauge{};
    Rect counts{};
    Rect message{};
    Rect mainButton{};
    std::array<Rect, 3> commonButtons{};

    static GridLayout of(Rect area, BoardSize size);
};

} // namespace gemline::ui
