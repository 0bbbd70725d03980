#pragma once

#include "ui/layout/Box.hpp"

#include <string>

// The cards that stand beside a board.
namespace gemline::ui {

Box panelCard(Box content);

/// What is being played, over a line about it.
Box titleCard(std::string title, Colour accent, Box detail);

/// A large number. Its id is "score".
Box numberCard(std::string number, Box below = nothing());

struct Gauge {
    std::string label;
    std::string value;
    float fraction; ///< Negative for no bar.
    Colour colour;
    float throb = 0; ///< From 0 to 1.
};

/// Its id is "gauge".
Box cardOf(const Gauge& gauge);

/// Which of a game's moves is on show, counted from 1.
Gauge gaugeOfMove(std::size_t move, std::size_t moves);

} // namespace gemline::ui
