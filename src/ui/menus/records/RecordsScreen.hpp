#pragma once

#include "ui/menus/records/DuelsPage.hpp"
#include "ui/menus/records/ScoresPage.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What the player has to be proud of, and where to earn more.
class RecordsScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Box layout() override;

    std::string tab_ = "overview";
    ScoresChoice scores_;
    DuelsChoice duels_;
};

} // namespace gemline::ui
