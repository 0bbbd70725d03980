#include "ui/row/coach/LessonScreen.hpp"

#include "core/row/RowText.hpp"
#include "core/save/format/ContentList.hpp"
#include "ui/row/setup/Duel.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

void visitStep(Fields& fields, LessonStep& step) {
    std::string position;
    fields.text("position", position);
    step.position = parseClassicPosition(position);
    fields.text("title", step.title);
    fields.name("row", step.answer.row);
    fields.number("gap", step.answer.gap, {0, rowSlots});
    fields.text("task", step.task);
    fields.text("praise", step.praise);
}

} // namespace

bool LessonStep::isSolvedBy(RowMove move) const {
    if (move.row != answer.row) return false;
    const RowPosition next = position.after(move);
    return next.isOver() ? next.leader() == position.mover
                         : next.scores == position.after(answer).scores;
}

const OpenList<LessonStep>& rowLesson() {
    static const auto all =
        readContentList("row-lesson.json", "gemline-lesson", "steps", visitStep);
    return all;
}

Controls LessonScreen::controls() {
    const bool isLast = index_ + 1 == rowLesson().size();
    const auto goOn = [this, isLast] {
        if (isLast) return finish();
        ++index_;
        pose(step().position);
    };
    return controlsWith({Look::Button, {}, "Skip", [this] { finish(); }, KeyPress{Key::Escape}},
                        {Look::Primary, {}, isLast ? "Play" : "Next", goOn});
}

void LessonScreen::answer(RowMove move) {
    hasMissed_ = !step().isSolvedBy(move);
    hasMissed_ ? shell().sound({Sound::Refuse}) : close(move);
}

Message LessonScreen::heading() const {
    return {"Your first game", fmt::format("Step {} of {}", index_ + 1, rowLesson().size())};
}

Message LessonScreen::message() const {
    if (!isOpen()) return {"Well played", step().praise, theme::good};
    return {hasMissed_ ? "Not there" : step().title, step().task, theme::gold};
}

void LessonScreen::drawMarks(Surface& surface) const {
    const char* keys = step().answer.row == Seat::One ? "Left or Right to here, then Enter"
                                                      : "Down, Left or Right to here, then Enter";
    const char* words = shell().usesKeyboard() ? keys : "Click here";
    if (isOpen()) table().drawMark(surface, layout(), step().answer, words, theme::gold);
}

void LessonScreen::finish() {
    shell().noteTaught(rowLessonName);
    startDuel(shell(), next_);
}

} // namespace gemline::ui
