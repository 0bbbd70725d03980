#include "ui/row/coach/LessonScreen.hpp"

#include "ui/row/coach/DueLessons.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/table/AimWords.hpp"
#include "words/Labels.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gemline::ui {

LessonScreen::LessonScreen(Shell& shell, RowSetup next)
    : ExerciseScreen(shell, Opponent::Easy), next_(std::move(next)),
      lessons_(lessonsFor(shell, next_.rules)) {
    for (const RuleSet rules : lessons_)
        std::ranges::copy(rowLesson(rules), std::back_inserter(steps_));
    pose(step().position);
}

Box LessonScreen::layout() {
    const bool isLast = index_ + 1 == steps_.size();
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
    const RuleSet rules = step().position.rules.name;
    return {rules == RuleSet::Classic ? tr("Your first game") : labelOf(rules),
            tr("Step {number} of {steps}", {{"number", index_ + 1}, {"steps", steps_.size()}})};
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
    for (const RuleSet rules : lessons_) shell().noteTaught(lessonNameOf(rules));
    startDuel(shell(), next_);
}

} // namespace gemline::ui
