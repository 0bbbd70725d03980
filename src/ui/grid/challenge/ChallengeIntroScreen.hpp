#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class ChallengeIntroScreen final : public Screen {
public:
    ChallengeIntroScreen(Shell& shell, const to::ChallengeIntro& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"accept", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
