#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class VersusLessonScreen final : public Screen {
public:
    VersusLessonScreen(Shell& shell, const to::VersusLesson& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"skip", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
