#pragma once

#include "ui/row/coach/ExerciseScreen.hpp"

namespace gemline::ui {

/// One move of assets/row-lesson.json.
struct LessonStep {
    std::string title;
    RowPosition position;
    RowMove answer;
    std::string task;
    std::string praise;
    std::string unknownFields{};

    /// Any move in the same row is right if it wins, or scores as the answer does.
    [[nodiscard]] bool isSolvedBy(RowMove move) const;
};

const OpenList<LessonStep>& rowLesson();

/// The guided first game. Finished or skipped, it leads on to a real one.
class LessonScreen final : public ExerciseScreen {
public:
    LessonScreen(Shell& shell, RowSetup next)
        : ExerciseScreen(shell, Opponent::Easy, rowLesson().front().position),
          next_(std::move(next)) {}

private:
    [[nodiscard]] Box layout() override;
    void answer(RowMove move) override;
    [[nodiscard]] TableMessage heading() const override;
    [[nodiscard]] TableMessage message() const override;
    [[nodiscard]] std::vector<Mark> marks() const override;

    [[nodiscard]] const LessonStep& step() const { return rowLesson().at(index_); }
    void finish();

    RowSetup next_;
    std::size_t index_ = 0;
    bool hasMissed_ = false;
};

} // namespace gemline::ui
