#pragma once

#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/shell/Screen.hpp"

#include <map>

namespace gemline::ui {

/// One card for each mode of Gem Grid.
class ModesScreen final : public Screen {
public:
    using Screen::Screen;

    void arrive() override;

private:
    struct Caption {
        std::string blurb;
        std::string status;
    };

    [[nodiscard]] Controls controls() override;
    void addCard(Controls& controls, Rect rect, const ModeLook& look);
    Control sideButton(Rect rect, const ModeLook& look, bool isWaiting);
    [[nodiscard]] std::string statusOf(const Variant& variant) const;
    [[nodiscard]] GridSetup setupOf(Mode mode) const;

    Records records_;
    std::vector<StoredGame> unfinished_;
    std::map<Mode, Caption> captions_;
};

} // namespace gemline::ui
