#pragma once

#include "ui/grid/panel/GoalPanel.hpp"

#include <utility>

namespace gemline::ui {

/// Each goal's picture beside its words.
inline Box goalList(const Goals& goals) {
    Boxes lines;
    for (const Goal& goal : goals) {
        Box picture = drawing([goal](Surface& surface, Rect rect) {
            drawGoalPicture(surface, goal, rect.centre(), rect.width);
        });
        lines.push_back(row(theme::gap, std::move(picture).sized({30, 30}).down(Place::Centre),
                            text(taskOf(goal)).down(Place::Centre).grown()));
    }
    return column(theme::tight, std::move(lines));
}

} // namespace gemline::ui
