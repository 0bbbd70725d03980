#pragma once

#include "core/standing/Badges.hpp"
#include "ui/shell/Screen.hpp"

#include <vector>

namespace gemline::ui {

/// Badges, each mode's top ten, duels, and lifetime figures.
class RecordsScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Controls controls() override;

    int tab_ = 0;
    int variant_ = 0; ///< Of those that the tab's mode has scores on.
};

} // namespace gemline::ui
