#pragma once

#include "ui/layout/Shape.hpp"
#include "ui/row/table/Tray.hpp"
#include "ui/widgets/Panels.hpp"

// What stands around and between the two rows.

namespace gemline::ui {

struct PlayerPlate {
    std::string name;
    std::string portrait;
    std::int64_t score = 0;
    bool isLit = false;
};

struct TableMessage {
    std::string title;
    std::string text;
    Colour colour = theme::white;
};

Box plateBox(Shape shape, Seat seat, const PlayerPlate& player);

Box tableHeading(Shape shape, std::string title, std::string facts);

/// Each seat's share of the points, under words such as "Pip leads by 20".
Box leadBox(const PerSeat<std::int64_t>& scores, std::string words);

/// With the pedestal, on which the gem in hand waits. `below` scrolls with the words.
Box messageCard(Shape shape, const TableMessage& message, Box aside = nothing(),
                Box below = nothing());

} // namespace gemline::ui
