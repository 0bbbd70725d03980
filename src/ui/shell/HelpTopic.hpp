#pragma once

#include <cstdint>

namespace gemline::ui {

/// The parts of How to play.
enum class HelpTopic : std::uint8_t { Row, Grid, Versus };

} // namespace gemline::ui
