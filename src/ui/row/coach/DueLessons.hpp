#pragma once

#include "core/row/RowRules.hpp"

#include <string_view>
#include <vector>

namespace gemline::ui {

class Shell;

/// As the settings note it, once it is finished or skipped.
std::string_view lessonNameOf(RuleSet rules);

/// Whether the player has neither played under these rules nor been offered their lesson.
bool isLessonDue(Shell& shell, RuleSet rules);

/// The lesson of these rules. Arcade's comes after that of Classic, if that is due.
std::vector<RuleSet> lessonsFor(Shell& shell, RuleSet rules);

} // namespace gemline::ui
