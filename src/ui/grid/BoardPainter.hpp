#pragma once

#include "ui/draw/Surface.hpp"
#include "ui/grid/GemPicker.hpp"

#include <string>

namespace gemline::ui {

/// How far the frame reaches beyond the cells.
inline constexpr float boardFrame = 6;

/// The frame, the squares, the marks of the pointer and of the selection, and the gems.
void drawBoard(Surface& surface, const BoardGeometry& geometry, const Timeline& timeline,
               const GemPicker& picker);

/// Rings both gems and points from one to the other.
void drawHint(Surface& surface, const BoardGeometry& geometry, Swap swap);

struct Banner {
    std::string headline;
    std::string detail{};
};

/// A band across the middle of `room`.
void drawBanner(Surface& surface, Rect room, const Banner& banner, float opacity);

} // namespace gemline::ui
