#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/layout/Box.hpp"
#include "ui/layout/Shape.hpp"
#include "ui/motion/Effects.hpp"

namespace gemline::ui {

void drawGoalPicture(Surface& surface, const Goal& goal, Point centre, float size);
/// Its picture over how many are left, or a tick.
Box goalBox(const Goal& goal, int left, float size);
/// "Melt the ice", or "Collect 20 red".
std::string taskOf(const Goal& goal);

/// A level's goals beside the board. A counter falls when what was collected has flown to it.
class GoalPanel {
public:
    explicit GoalPanel(const GridPosition& position);

    /// Sends on its way all that a wave gives to the goals.
    void collect(const Wave& wave, const BoardGeometry& board, const Controls& controls,
                 Effects& effects);
    /// `settled` is the game's position once the animation has caught up with it, else null.
    /// @returns whether the picture changed.
    bool advance(Tick tick, const GridPosition* settled, std::int64_t seenScore);
    [[nodiscard]] Box box(Shape shape) const;

private:
    struct Counter {
        Goal goal;
        int left;
        std::vector<float> flying{}; ///< The seconds until each lands.
        float bump = 0;
    };

    [[nodiscard]] std::string idOf(const Counter& counter) const;

    std::vector<Counter> counters_;
};

} // namespace gemline::ui
