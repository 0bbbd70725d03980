#pragma once

#include "ui/shell/Screen.hpp"

#include <map>

namespace gemline::ui {

class TitleScreen final : public Screen {
public:
    using Screen::Screen;

    void arrive() override;

private:
    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void addGameButtons(Controls& controls, GameKind kind, Rect card);
    std::map<GameKind, std::vector<StoredGame>> unfinished_;
};

} // namespace gemline::ui
