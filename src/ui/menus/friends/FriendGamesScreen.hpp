#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class FriendGamesScreen final : public Screen {
public:
    explicit FriendGamesScreen(Shell& shell) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"paste", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
