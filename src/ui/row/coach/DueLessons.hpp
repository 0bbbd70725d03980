#pragma once

#include "core/row/RowRules.hpp"

#include <string_view>

namespace gemline::ui {

class Shell;

/// As the settings note it, once it is finished or skipped.
inline constexpr std::string_view rowLessonName = "row";

/// Whether a game under these rules should begin with a lesson.
bool isLessonDue(Shell& shell, RuleSet rules);

} // namespace gemline::ui
