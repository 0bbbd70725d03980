#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class ChallengeResultScreen final : public Screen {
public:
    ChallengeResultScreen(Shell& shell, const to::ChallengeResult& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"answer", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
