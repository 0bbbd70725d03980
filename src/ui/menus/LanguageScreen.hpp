#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Each language under its own name. A choice takes effect at once.
class LanguageScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Box layout() override;
};

} // namespace gemline::ui
