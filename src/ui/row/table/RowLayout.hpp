#pragma once

#include "ui/row/table/Tray.hpp"

namespace gemline::ui {

/// Seat one sits at the top left and seat two at the bottom right, each by its own tray.
struct RowLayout : TablePlaces {
    struct SeatLayout {
        Rect portrait;
        Rect plate;  ///< The name and the score.
        Rect speech; ///< What the last move did.
    };

    PerSeat<SeatLayout> seats{};
    Rect heading;
    Rect middle; ///< The card between the trays, which holds the pedestal and the next two.
    Rect message;
    Rect lead;
    Rect buttons;

    explicit RowLayout(Rect area);
};

} // namespace gemline::ui
