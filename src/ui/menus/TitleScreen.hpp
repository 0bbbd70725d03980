#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class TitleScreen final : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] const World* world() const override { return &worldNamed("title"); }

private:
    /// What a game's big button says and does.
    struct MainAction {
        std::string text;
        std::function<void()> press;
    };

    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void addGame(Controls& controls, GameKind kind, Rect card);
    void addButtons(Controls& controls, Rect bar);
    [[nodiscard]] MainAction mainActionFor(GameKind kind);
};

} // namespace gemline::ui
