#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class FriendIntroScreen final : public Screen {
public:
    FriendIntroScreen(Shell& shell, const to::FriendIntro& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"accept", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
