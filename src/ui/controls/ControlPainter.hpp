#pragma once

#include "ui/controls/Control.hpp"

namespace gemline::ui {

/// All of them in order, and then the marks of hover, press and focus.
void drawControls(Surface& surface, const Controls& controls,
                  const std::function<ControlState(const Control&)>& stateOf = {});

} // namespace gemline::ui
