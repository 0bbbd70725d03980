#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class TitleScreen final : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] const World* world() const override { return &worldNamed("title"); }

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box gameCard(GameKind kind);
    [[nodiscard]] Box buttons();
    /// What a game's big button says and does.
    [[nodiscard]] Action mainActionFor(GameKind kind);
};

} // namespace gemline::ui
