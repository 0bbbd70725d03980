#include "ui/row/coach/LessonScreen.hpp"

#include "core/row/RowText.hpp"
#include "core/save/format/ContentList.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/table/AimWords.hpp"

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

Box LessonScreen::layout() {
    const bool isLast = index_ + 1 == rowLesson().size();
    const auto goOn = [this, isLast] {
        if (isLast) return finish();
        ++index_;
        pose(step().position);
    };
    return layoutWith({"skip", tr("Skip"), "", [this] { finish(); }, KeyPress{Key::Escape}},
                      {"next", isLast ? tr("Play") : tr("Next"), "", goOn});
}

void LessonScreen::answer(RowMove move) {
    hasMissed_ = !step().isSolvedBy(move);
    hasMissed_ ? shell().sound({Sound::Refuse}) : close(move);
}

TableMessage LessonScreen::heading() const {
    return {tr("Your first game"), tr("Step {number} of {steps}",
                                      {{"number", index_ + 1}, {"steps", rowLesson().size()}})};
}

TableMessage LessonScreen::message() const {
    const auto translated = [](const std::string& english) {
        return translatedContent("first game", english);
    };
    if (!isOpen()) return {tr("Well played"), translated(step().praise), theme::good};
    return {hasMissed_ ? tr("Not there") : translated(step().title),
            paragraphOf({translated(step().task), shell().usesKeyboard() ? howToAim(shell()) : ""}),
            theme::gold};
}

std::vector<Mark> LessonScreen::marks() const {
    const Message byPointer = shell().usesTouch() ? msg("Tap here") : msg("Click here");
    if (!isOpen()) return {};
    return {{step().answer, tr(shell().usesKeyboard() ? msg("Here") : byPointer), theme::gold}};
}

void LessonScreen::finish() {
    shell().noteTaught(rowLessonName);
    startDuel(shell(), next_);
}

} // namespace gemline::ui
