#pragma once

#include "core/grid/session/GridSession.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/grid/panel/PanelCards.hpp"
#include "ui/motion/Easing.hpp"

#include <string>

namespace gemline::ui {

/// The figures beside the board. They keep step with the animation, not with the game.
class GridPanel {
public:
    /// `best` is the score to pass: a challenger's, the best of other games like this one, or 0.
    GridPanel(const GridSession& game, std::int64_t best);

    /// Takes on the game's stage and counts, when the animation has caught up with it.
    void catchUp(const GridSession& game);
    /// Counts down the moves that a win turns into specials.
    void spendSpareMoves() { unspent_.aim(0); }
    /// @returns whether the picture changed.
    bool advance(Tick tick, std::int64_t seenScore);
    [[nodiscard]] Box scoreCard(const GridSession& game) const;
    /// Moves, time or progress.
    [[nodiscard]] Box gaugeCard(const GridSession& game) const { return cardOf(gaugeOf(game)); }

    [[nodiscard]] const Progress& progress() const { return progress_; }
    /// True once, when the score that is shown passes the best.
    bool takeNewBest();

private:
    [[nodiscard]] Gauge gaugeOf(const GridSession& game) const;
    [[nodiscard]] Box target(const GridSession& game) const;

    Progress progress_;
    std::int64_t best_;
    bool hasPassedBest_;
    int gemsLeft_ = 0;
    int blocksToDig_ = 0;
    Eased score_;
    Eased unspent_{1}; ///< The share of the moves left that is shown.
    Eased bar_;
};

/// Which game this is.
Box headingCard(const GridSession& game);

/// Whole seconds, rounded up, as a clock shows them.
int secondsLeft(const GridSession& game);

inline constexpr int urgentSeconds = 10;
/// A beat from 1 down to 0 in each of a clock's last, urgent seconds; until then empty.
std::optional<float> urgencyOf(const GridSession& game);

} // namespace gemline::ui
