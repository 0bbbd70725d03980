#pragma once

#include "core/grid/board/Letters.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/layout/Box.hpp"

#include <string_view>
#include <utility>

namespace gemline::ui {

/// The first so many gems of a set in a row, whichever set the player has chosen.
inline Box gemSetPicture(std::string_view set, int count) {
    return drawing([set, count](Surface& surface, Rect rect) {
        const std::string_view chosen = std::exchange(surface.gemSet, set);
        const Rect line = rect.fitted(real(count));
        for (int gem = 0; gem < count; ++gem)
            drawTile(surface, {gemLetter(gem)}, {line.column(gem, count).centre(), line.height});
        surface.gemSet = chosen;
    });
}

} // namespace gemline::ui
