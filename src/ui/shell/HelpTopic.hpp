#pragma once

#include <cstdint>

namespace gemline::ui {

/// The parts of How to play.
enum class HelpTopic : std::uint8_t { Row, Grid, Portals, Belts, Fuses, Springs, Mine, Versus };

} // namespace gemline::ui
