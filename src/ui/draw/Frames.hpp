#pragma once

#include "core/grid/board/Cell.hpp"
#include "ui/draw/Surface.hpp"

#include <functional>
#include <string>

// A world's frame, which reaches `width` beyond what it surrounds.
namespace gemline::ui {

/// Round those cells of `inside` that are part of the shape, holes and all. `isInShape` is asked
/// about the cells beyond the edges too.
void drawFrame(Surface& surface, const std::string& picture, Rect inside, float width,
               BoardSize cells, const std::function<bool(Cell)>& isInShape);

} // namespace gemline::ui
