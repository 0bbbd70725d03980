#pragma once

#include "ui/row/table/Tray.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gemline::ui {

/// A few words that point at a place of a tray.
struct Pin {
    Seat seat;
    float place;
    std::string words;
    Colour colour;
    std::optional<Gem> gem{};
};

/// Their words move aside where they would overlap, or pass the end of a tray.
void drawPins(Surface& surface, const TablePlaces& places, std::vector<Pin> pins);

} // namespace gemline::ui
