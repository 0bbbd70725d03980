#pragma once

#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// Has a host's own dialogs do the job of a screen about files. @returns false for any other.
bool handOverToDialogs(const Destination& destination, const FileDialogs& dialogs, Shell& shell);

} // namespace gemline::ui
