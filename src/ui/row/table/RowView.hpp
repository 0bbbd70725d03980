#pragma once

#include "ui/motion/Effects.hpp"
#include "ui/row/table/Tray.hpp"
#include "ui/sound/Sound.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace gemline::ui {

/// One player's row as it is seen: gems slide to their places, and bursts go off one by one.
class RowView {
public:
    RowView(const RowPosition& position, Seat seat);

    void jumpTo(const RowPosition& position);

    /// Shows a turn that was played into this row. @returns how it sounds.
    Cue show(const RowTurn& turn, Effects& effects, const Tray& tray);

    /// Opens a gap for a move that is being considered, or closes it.
    void preview(std::optional<RowTurn> turn) { preview_ = std::move(turn); }
    void forgetNewest() { newest_.reset(); }

    /// Sets off the next burst, if it is due, and returns it.
    std::optional<Burst> takeBurst(Effects& effects, const Tray& tray);

    /// @returns whether the picture changed.
    bool advance(Tick tick, int finalScore);
    void draw(Surface& surface, const Tray& tray) const;

    [[nodiscard]] bool isBursting() const { return !bursts_.empty(); }
    [[nodiscard]] std::int64_t score() const { return score_.rounded(); }

private:
    [[nodiscard]] float targetOf(int index) const;

    static Cue showGrowth(const Block& block, Colour colour, Effects& effects, const Tray& tray);
    Cue showSplit(int wedge, Effects& effects, const Tray& tray);
    void drawPreview(Surface& surface, const Tray& tray, const RowTurn& turn) const;

    Seat seat_;
    RowRules rules_;
    GemList gems_;
    std::vector<Eased> places_;
    Eased score_{0, 0.5};
    std::optional<RowTurn> preview_;
    std::optional<int> newest_;
    std::deque<Burst> bursts_;
    float untilBurst_ = 0; ///< Seconds until the next burst.
};

} // namespace gemline::ui
