#pragma once

#include "ui/shell/Shell.hpp"
#include "ui/widgets/Inputs.hpp"

namespace gemline::ui {

/// A field for a seed, with a button that pastes one. `seed` must outlive it.
Box seedField(Shell& shell, std::optional<Seed>& seed);

} // namespace gemline::ui
