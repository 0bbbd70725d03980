#pragma once

#include "ui/row/table/TableWidgets.hpp"

namespace gemline::ui {

/// The trays and the message card: lying, with the card between them, or upright as two columns
/// with the card below. Its size does not depend on any words, so no sentence moves a gem.
/// `between` stands between the columns.
Box traysLayout(Rect area, Box message, float messageHeight, Box between = nothing());

/// Of a screen that has a traysLayout().
TablePlaces tablePlaces(const Controls& controls, Shape shape, float longestRow);

/// All that is at the table in a game or an exercise.
struct TableParts {
    PerSeat<PlayerPlate> players;
    Box heading;
    TableMessage message;
    Box buttons;
    std::string lead{};
    PerSeat<std::string> remarks{};
    PerSeat<std::string> lastMoves{}; ///< Only a wide table has a place for these.
    bool isWordy = false;             ///< Its messages are the point, and get more room.
    bool hasPins = false;             ///< If so, upright, nothing else stands between the columns.
};

Box tableLayout(Rect area, TableParts parts);

} // namespace gemline::ui
