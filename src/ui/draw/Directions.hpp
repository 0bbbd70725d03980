#pragma once

#include "core/grid/board/Cell.hpp"
#include "ui/draw/Geometry.hpp"

namespace gemline::ui {

/// The unit vector on the screen.
constexpr Point vectorOf(Direction direction) {
    const Cell step = neighbour({0, 0}, direction);
    return {real(step.col), real(step.row)};
}

} // namespace gemline::ui
