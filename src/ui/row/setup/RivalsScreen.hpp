#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// Gem Row's front page: whom to play, and by which rules. The choices live in the settings.
class RivalsScreen final : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

private:
    [[nodiscard]] Controls controls() override;
    [[nodiscard]] const RowSetup& setup() const { return shell().settings().row; }
    void addRival(Form& form, Rect rect, std::optional<Opponent> opponent);
    void addRules(Form& form, Rect rect);
    void addNames(Form& form, Rect line);
    void addActions(Form& form);
};

} // namespace gemline::ui
