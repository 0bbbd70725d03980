#include "ui/row/coach/DueLessons.hpp"

#include "ui/shell/Shell.hpp"

namespace gemline::ui {
namespace {

bool hasPlayedUnder(Profile& profile, RuleSet rules) {
    return profile.unfinished(GameKind::Row, nameOf(rules)) != nullptr ||
           profile.standing().duels().hasPlayed(duelKindOf(rulesFor(rules)));
}

} // namespace

std::string_view lessonNameOf(RuleSet rules) {
    return rules == RuleSet::Classic ? "row" : nameOf(rules);
}

bool isLessonDue(Shell& shell, RuleSet rules) {
    // Arcade holds all of Classic.
    const bool knowsIt =
        hasPlayedUnder(shell.profile(), rules) ||
        (rules == RuleSet::Classic && hasPlayedUnder(shell.profile(), RuleSet::Arcade));
    return !knowsIt && !shell.hasTaught(lessonNameOf(rules));
}

std::vector<RuleSet> lessonsFor(Shell& shell, RuleSet rules) {
    if (rules == RuleSet::Arcade && isLessonDue(shell, RuleSet::Classic))
        return {RuleSet::Classic, rules};
    return {rules};
}

} // namespace gemline::ui
