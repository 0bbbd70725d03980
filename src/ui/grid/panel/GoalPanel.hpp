#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/motion/Effects.hpp"

namespace gemline::ui {

void drawGoalPicture(Surface& surface, const Goal& goal, Point centre, float size);
/// Its picture over how many are left, or a tick.
void drawGoal(Surface& surface, Rect rect, const Goal& goal, int left);
/// "Melt the ice", or "Collect 20 red".
std::string taskOf(const Goal& goal);

/// A level's goals beside the board. A counter falls when what was collected has flown to it.
class GoalPanel {
public:
    explicit GoalPanel(const GridPosition& position);

    /// Sends on its way all that a wave gives to the goals.
    void collect(const Wave& wave, const BoardGeometry& board, Rect place, Effects& effects);
    /// `settled` is the game's position once the animation has caught up with it, else null.
    /// @returns whether the picture changed.
    bool advance(Tick tick, const GridPosition* settled, std::int64_t seenScore);
    void draw(Surface& surface, Rect place) const;

private:
    struct Counter {
        Goal goal;
        int left;
        std::vector<float> flying{}; ///< The seconds until each lands.
        float bump = 0;
    };

    [[nodiscard]] Rect placeOf(const Counter& counter, Rect place) const;

    std::vector<Counter> counters_;
};

} // namespace gemline::ui
