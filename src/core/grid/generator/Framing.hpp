#pragma once

#include "core/grid/generator/Drawing.hpp"

#include <optional>

namespace gemline::generator {

/// The drawing in the outline, centred and where its placement says. Empty if it does not fit.
std::optional<Drawing> framed(const Drawing& drawing, Drawing outline);

} // namespace gemline::generator
