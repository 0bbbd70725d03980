#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Gem Row's front page: whom to play, and by which rules. The choices live in the settings.
class RivalsScreen final : public Screen {
public:
    /// Gem Grid's duel is Versus.
    RivalsScreen(Shell& shell, GameKind /*game*/) : Screen(shell) {}

    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] const RowSetup& setup() const { return shell().settings().row; }
    /// With no opponent, a friend.
    [[nodiscard]] Box rivalTile(std::optional<Opponent> opponent);
    [[nodiscard]] Box rivals();
    [[nodiscard]] Box rules();
    [[nodiscard]] Box names();
    [[nodiscard]] Box extras();
    [[nodiscard]] Boxes actions();
};

} // namespace gemline::ui
