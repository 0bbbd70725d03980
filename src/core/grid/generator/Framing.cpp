#include "core/grid/generator/Framing.hpp"

#include <algorithm>

namespace gemline::generator {
namespace {

/// A drawing that loses more than this is no longer the same picture.
constexpr int mostCutPercent = 25;

bool mayBeCut(Placement placement) {
    return placement == Placement::Across || placement == Placement::Bed;
}

/// An odd row to spare goes above, since that is where the new gems come from.
int rowsAbove(Placement placement, int spareRows) {
    if (placement == Placement::Floor || placement == Placement::Bed) return spareRows;
    return (spareRows + 1) / 2;
}

bool hasRoomAt(Cell cell, const Drawing& outline, Placement placement) {
    if (!outline.isOnBoard(cell)) return false;
    return placement != Placement::Middle ||
           std::ranges::all_of(allOf<Direction>(), [&](Direction direction) {
               return outline.isOnBoard(neighbour(cell, direction));
           });
}

} // namespace

std::optional<Drawing> framed(const Drawing& drawing, Drawing outline) {
    const int spareRows = outline.size.height - drawing.size.height;
    const int spareColumns = outline.size.width - drawing.size.width;
    if (spareRows < 0 || spareColumns % 2 != 0) return std::nullopt;
    const Cell corner{rowsAbove(drawing.placement, spareRows), spareColumns / 2};

    int drawn = 0;
    int cut = 0;
    drawing.size.forEachCell([&](Cell cell) {
        if (drawing.at(cell) == Drawing::gem) return;
        ++drawn;
        const Cell place{corner.row + cell.row, corner.col + cell.col};
        if (hasRoomAt(place, outline, drawing.placement)) {
            outline.at(place) = drawing.at(cell);
        } else {
            ++cut;
        }
    });
    if (100 * cut > (mayBeCut(drawing.placement) ? mostCutPercent * drawn : 0)) return std::nullopt;
    return outline;
}

} // namespace gemline::generator
