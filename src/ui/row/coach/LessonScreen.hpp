#pragma once

#include "ui/row/coach/ExerciseScreen.hpp"
#include "ui/row/coach/LessonStep.hpp"

namespace gemline::ui {

/// The guided first game under a rule set. Finished or skipped, it leads on to a real one.
class LessonScreen final : public ExerciseScreen {
public:
    LessonScreen(Shell& shell, RowSetup next);

private:
    [[nodiscard]] Box layout() override;
    void answer(RowMove move) override;
    [[nodiscard]] TableMessage heading() const override;
    [[nodiscard]] TableMessage message() const override;
    [[nodiscard]] std::vector<Mark> marks() const override;

    [[nodiscard]] const LessonStep& step() const { return steps_.at(index_); }
    void finish();

    RowSetup next_;
    std::vector<RuleSet> lessons_;
    std::vector<LessonStep> steps_; ///< Of all those lessons.
    std::size_t index_ = 0;
    bool hasMissed_ = false;
};

} // namespace gemline::ui
