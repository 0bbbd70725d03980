#pragma once

#include "core/grid/session/GridSession.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/grid/GridLayout.hpp"
#include "ui/motion/Easing.hpp"

#include <string>

namespace gemline::ui {

/// The figures beside the board. They keep step with the animation, not with the game.
class GridPanel {
public:
    explicit GridPanel(const GridSession& game);

    /// Takes on the game's level and counts, when the animation has caught up with it.
    void catchUp(const GridSession& game);

    /// @returns whether the picture changed.
    bool advance(Tick tick, std::int64_t seenScore);
    void draw(Surface& surface, const GridLayout& layout, const GridSession& game) const;

    [[nodiscard]] const Progress& progress() const { return progress_; }

private:
    struct Gauge {
        std::string label;
        std::string value;
        float fraction;
        Colour colour;
    };

    [[nodiscard]] Gauge gaugeOf(const GridSession& game) const;

    Progress progress_;
    int available_ = 0;
    int gemsLeft_ = 0;
    Eased score_;
    Eased levelBar_;
};

/// Whole seconds, rounded up, as a clock shows them.
int secondsLeft(const GridSession& game);

} // namespace gemline::ui
