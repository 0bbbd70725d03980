#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

class HelpScreen final : public Screen {
public:
    /// Opens on this game's first page.
    HelpScreen(Shell& shell, GameKind kind);

private:
    [[nodiscard]] Controls controls() override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] Form frame() const;

    int page_;
};

} // namespace gemline::ui
