#pragma once

#include "core/grid/board/Board.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/grid/board/FixturePainter.hpp"
#include "ui/grid/board/Timeline.hpp"

namespace gemline::ui {

/// The cells, with their fixtures and their ice.
void drawSquares(Surface& surface, const BoardGeometry& geometry, const Timeline& timeline,
                 float opacity, Ambience ambience);

/// A rounded outline on one cell, filled this much.
void drawMark(Surface& surface, Rect square, Colour colour, float fill);

/// What is drawn in one pass. Specials come after the points, which must never hide a new one.
enum class Pieces : std::uint8_t { Ordinary, Special };

/// The picked gem follows a finger, and the other one makes way.
struct Pull {
    GemId other = 0;
    Point offset; ///< In cells.
};

struct PieceMotion {
    Ambience ambience;
    std::optional<GemId> picked{};
    std::optional<Swap> wiggling{}; ///< A move whose gem asks to be noticed.
    std::optional<Pull> pull{};
    std::optional<SpringClock> springs{};
};

void drawPieces(Surface& surface, const BoardGeometry& geometry, const Timeline& timeline,
                Pieces which, const PieceMotion& life);

/// Rings both gems and points from one to the other.
void drawHint(Surface& surface, const BoardGeometry& geometry, Swap swap, Colour colour);

/// A hand that shows the swap over and over.
void drawHand(Surface& surface, const BoardGeometry& geometry, Swap swap, float way);

/// That hand, with both gems marked.
void drawGuidingHand(Surface& surface, const BoardGeometry& geometry, Swap swap, Ambience ambience);

/// A marked rope under so many rows.
void drawDiggingLine(Surface& surface, const BoardGeometry& geometry, int rows);

/// A still picture of a board, in the middle of `room`.
void drawThumbnail(Surface& surface, Rect room, const Board& board);

} // namespace gemline::ui
