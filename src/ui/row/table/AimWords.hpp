#pragma once

#include "ui/row/table/RowTable.hpp"
#include "ui/row/table/TableWidgets.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// How to choose a gap, with what the player last used.
inline std::string howToAim(const Shell& shell) {
    if (shell.usesKeyboard()) return tr("Choose a gap with the arrows, then press Enter.");
    return shell.usesTouch() ? tr("Tap a gap.") : tr("Click a gap.");
}

/// What a finger may do with a gem that it holds over a gap.
inline TableMessage touchAdvice(const RowTable& table, std::string explanation, Colour colour) {
    if (table.aim().placesOnRelease())
        return {tr("Let go to place it"),
                paragraphOf({std::move(explanation), tr("Slide off the rows to cancel.")}), colour};
    return {tr("Tap again to place it"),
            paragraphOf({std::move(explanation), tr("Tap outside the rows to cancel.")}), colour};
}

} // namespace gemline::ui
