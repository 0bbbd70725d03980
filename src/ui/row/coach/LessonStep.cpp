#include "ui/row/coach/LessonStep.hpp"

#include "core/row/RowText.hpp"
#include "core/row/coach/MoveEffect.hpp"
#include "core/save/format/ContentList.hpp"

namespace gemline::ui {
namespace {

template <RuleSet Rules>
void visitLessonStep(Fields& fields, LessonStep& step) {
    std::string position;
    fields.text("position", position);
    step.position = parsePosition(position, Rules);
    fields.text("title", step.title);
    fields.name("row", step.answer.row);
    fields.number("gap", step.answer.gap, {0, rowSlots});
    fields.text("task", step.task);
    fields.text("praise", step.praise);
}

template <RuleSet Rules>
const OpenList<LessonStep>& lessonIn(std::string_view file) {
    static const auto steps =
        readContentList(file, "gemline-lesson", "steps", visitLessonStep<Rules>);
    return steps;
}

} // namespace

bool LessonStep::isSolvedBy(RowMove move) const {
    if (move.row != answer.row) return false;
    const MoveEffect effect = effectOf(position, move);
    const MoveEffect wanted = effectOf(position, answer);
    return effect.endsGame ? effect.lead > 0
                           : effect.lead == wanted.lead && effect.action == wanted.action;
}

const OpenList<LessonStep>& rowLesson(RuleSet rules) {
    switch (rules) {
    case RuleSet::Arcade: return lessonIn<RuleSet::Arcade>("arcade-lesson.json");
    case RuleSet::Runs: return lessonIn<RuleSet::Runs>("runs-lesson.json");
    case RuleSet::Classic: break;
    }
    return lessonIn<RuleSet::Classic>("row-lesson.json");
}

} // namespace gemline::ui
