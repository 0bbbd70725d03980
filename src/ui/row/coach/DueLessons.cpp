#include "ui/row/coach/DueLessons.hpp"

#include "ui/shell/Shell.hpp"

namespace gemline::ui {

bool isLessonDue(Shell& shell, RuleSet /*rules*/) {
    return !shell.hasTaught(rowLessonName) && shell.profile().records().duels.empty() &&
           shell.profile().unfinished(GameKind::Row).empty();
}

} // namespace gemline::ui
