#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Whom a person at the table looks like.
class PortraitScreen final : public Screen {
public:
    PortraitScreen(Shell& shell, Seat seat) : Screen(shell), seat_(seat) {}

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box owner(Seat seat) const;
    void choose(std::string_view name);

    Seat seat_;
};

} // namespace gemline::ui
