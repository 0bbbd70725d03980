#pragma once

#include "ui/grid/modes/ModeFaces.hpp"
#include "ui/shell/Screen.hpp"

#include <map>

namespace gemline::ui {

/// One card for each mode of Gem Grid.
class ModesScreen final : public Screen {
public:
    using Screen::Screen;

    void arrive() override;

private:
    [[nodiscard]] Controls controls() override;
    void addCard(Controls& controls, Rect rect, const ModeFace& face);
    Control sideButton(Rect rect, const ModeFace& face, bool isWaiting);
    [[nodiscard]] std::string statusOf(Mode mode) const;
    [[nodiscard]] GridSetup setupOf(Mode mode) const;

    Records records_;
    std::vector<StoredGame> unfinished_;
    std::map<Mode, std::string> statuses_;
};

} // namespace gemline::ui
