#pragma once

#include "core/game/Seat.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/layout/Box.hpp"

#include <string>

namespace gemline::ui {

constexpr Colour colourOf(Seat seat) {
    return seat == Seat::One ? theme::seatOne : theme::seatTwo;
}

/// As large as fits in its room, with a halo that may be clear.
Box portraitBox(std::string portrait, Colour halo);

/// Either part may be empty.
Box speechBox(std::string remark, std::string lastMove = "");

} // namespace gemline::ui
