#pragma once

#include "core/row/RowPosition.hpp"
#include "core/save/format/Fields.hpp"

#include <string>

namespace gemline::ui {

/// One move of a lesson in assets, such as row-lesson.json.
struct LessonStep {
    std::string title;
    RowPosition position;
    RowMove answer;
    std::string task;
    std::string praise;
    std::string unknownFields{};

    /// Any move in the same row is right if it wins, or does and scores as the answer does.
    [[nodiscard]] bool isSolvedBy(RowMove move) const;
};

const OpenList<LessonStep>& rowLesson(RuleSet rules = RuleSet::Classic);

} // namespace gemline::ui
