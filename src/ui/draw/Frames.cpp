#include "ui/draw/Frames.hpp"

#include "ui/draw/Directions.hpp"

// The picture is a nine-slice whose corners are a quarter of its side. Only the outer 60% of each
// side has ink.
namespace gemline::ui {
namespace {

constexpr float cornerPerWidth = 2.18F;
constexpr float inkedShare = 0.6F;

class FramePainter {
public:
    FramePainter(Surface& surface, const std::string& picture, float width)
        : surface_(&surface), picture_(&picture), width_(width) {}

    [[nodiscard]] float corner() const { return width_ * cornerPerWidth; }

    /// Outside a point, towards the signs of `outwards`.
    void drawCorner(Point point, Point outwards) const {
        const Rect part{outwards.x > 0 ? 0.75F : 0, outwards.y > 0 ? 0.75F : 0, 0.25F, 0.25F};
        surface_->picture({*picture_, part},
                          Rect::square(point + outwards * (width_ - corner() / 2), corner()), {});
    }

    /// Along a stretch of edge, from left to right or from the top down, on the side `outwards`.
    void drawSide(Point from, Point to, Point outwards) const {
        const bool isAcross = outwards.x == 0;
        const float thickness = inkedShare * corner();
        const float length = isAcross ? to.x - from.x : to.y - from.y;
        if (length <= 0) return;
        const Point centre = (from + to) * 0.5F + outwards * (width_ - thickness / 2);
        const Rect rect = isAcross ? Rect::around(centre, length, thickness)
                                   : Rect::around(centre, thickness, length);
        const float band = inkedShare / 4;
        const float start = outwards.x + outwards.y > 0 ? 1 - band : 0;
        const Picture part{*picture_, isAcross ? Rect{0.25F, start, 0.5F, band}
                                               : Rect{start, 0.25F, band, 0.5F}};
        const int count = std::max(static_cast<int>(std::lround(length / (2 * corner()))), 1);
        for (int index = 0; index < count; ++index)
            surface_->picture(part, isAcross ? rect.column(index, count) : rect.row(index, count),
                              {});
    }

private:
    Surface* surface_;
    const std::string* picture_;
    float width_;
};

/// The edges of a shape that is made of cells.
class ShapeOutline {
public:
    ShapeOutline(Rect inside, BoardSize cells, const std::function<bool(Cell)>& isInShape)
        : inside_(inside), cells_(cells), isInShape_(&isInShape) {}

    /// The whole straight stretch that begins at this cell, if one does.
    void drawSideFrom(Cell first, Direction side, const FramePainter& painter, float width) const {
        const Direction onwards = vectorOf(side).x == 0 ? Direction::Right : Direction::Down;
        if (!hasEdge(first, side) || hasEdge(neighbour(first, opposite(onwards)), side)) return;
        Cell last = first;
        while (hasEdge(neighbour(last, onwards), side)) last = neighbour(last, onwards);
        // It stops short of an outer corner's piece, and runs into an inner corner.
        const auto endAt = [&](Cell cell, Direction way) {
            const float margin = hasEdge(cell, way) ? painter.corner() - width : 0;
            return pointOf(cell, vectorOf(side) + vectorOf(way)) - vectorOf(way) * margin;
        };
        painter.drawSide(endAt(first, opposite(onwards)), endAt(last, onwards), vectorOf(side));
    }

    void drawCornersOf(Cell cell, const FramePainter& painter) const {
        for (const Direction across : {Direction::Left, Direction::Right}) {
            for (const Direction down : {Direction::Up, Direction::Down}) {
                const Point outwards = vectorOf(across) + vectorOf(down);
                if (hasEdge(cell, across) && hasEdge(cell, down))
                    painter.drawCorner(pointOf(cell, outwards), outwards);
            }
        }
    }

private:
    [[nodiscard]] bool hasEdge(Cell cell, Direction side) const {
        return (*isInShape_)(cell) && !(*isInShape_)(neighbour(cell, side));
    }
    [[nodiscard]] Point pointOf(Cell cell, Point towards) const {
        return inside_.at((real(cell.col) + (1 + towards.x) / 2) / real(cells_.width),
                          (real(cell.row) + (1 + towards.y) / 2) / real(cells_.height));
    }

    Rect inside_;
    BoardSize cells_;
    const std::function<bool(Cell)>* isInShape_;
};

} // namespace

void drawFrame(Surface& surface, const std::string& picture, Rect inside, float width,
               BoardSize cells, const std::function<bool(Cell)>& isInShape) {
    const FramePainter painter(surface, picture, width);
    const ShapeOutline outline(inside, cells, isInShape);
    cells.forEachCell([&](Cell cell) {
        for (const Direction side : allOf<Direction>())
            outline.drawSideFrom(cell, side, painter, width);
    });
    cells.forEachCell([&](Cell cell) { outline.drawCornersOf(cell, painter); });
}

} // namespace gemline::ui
