#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class VersusReviewScreen final : public Screen {
public:
    VersusReviewScreen(Shell& shell, const to::VersusReview& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"report", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
