#pragma once

#include "ui/layout/Box.hpp"
#include "ui/workshop/LiveRating.hpp"

namespace gemline::ui {

Colour colourOf(Difficulty difficulty);

/// "Hard", or what stands in the way of saying.
Box verdictBox(const LiveRating& rating, TextStyle style);

/// How often each bot wins.
Box botBars(const LiveRating& rating);

} // namespace gemline::ui
