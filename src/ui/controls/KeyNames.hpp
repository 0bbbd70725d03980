#pragma once

#include "ui/controls/Input.hpp"

#include <string>

namespace gemline::ui {

/// "Ctrl+S", or "Cmd+S" on a Mac, as the player's keyboard has it.
std::string keyName(KeyPress press);

} // namespace gemline::ui
