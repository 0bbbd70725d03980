#pragma once

#include "ui/row/table/Pins.hpp"
#include "ui/row/table/RowAim.hpp"
#include "ui/row/table/RowView.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// Words at a gap.
struct Mark {
    RowMove move;
    std::string words;
    Colour colour;
    std::optional<Gem> gem{}; ///< One that may come later, and is drawn wedged into the gap.
};

/// Both rows and the gem in hand, as a game, a review and an exercise all show them.
class RowTable {
public:
    RowTable(Shell& shell, const RowPosition& position);

    [[nodiscard]] const RowPosition& position() const { return position_; }
    [[nodiscard]] RowAim& aim() { return aim_; }
    [[nodiscard]] const RowAim& aim() const { return aim_; }
    [[nodiscard]] std::optional<RowMove> aimedAt(const TablePlaces& places) const {
        return aim_.move(position_, places);
    }
    /// To point at a mark is to point at its gap. @returns the move, if the input makes one.
    std::optional<RowMove> handle(Input input, const TablePlaces& places,
                                  const std::vector<Mark>& marks = {});

    void jumpTo(const RowPosition& position);
    /// Shows a move from position(), which leads to `next`.
    void show(RowMove move, const RowPosition& next, const TablePlaces& places);
    /// Holds the gem in hand over a gap, or else puts it on its pedestal.
    void hold(std::optional<RowMove> move);
    /// Until the next jump or move.
    void hideHand() { showsHand_ = false; }

    [[nodiscard]] const std::optional<RowTurn>& held() const { return held_; }
    [[nodiscard]] bool isBursting() const {
        return views_[Seat::One].isBursting() || views_[Seat::Two].isBursting();
    }
    /// In gems. It glides, since the trays are fitted to it.
    [[nodiscard]] float longestRow() const { return longestRow_.value(); }
    [[nodiscard]] std::int64_t score(Seat seat) const { return views_[seat].score(); }

    /// @returns whether the picture changed.
    bool advance(Tick tick, const TablePlaces& places);
    void drawRows(Surface& surface, const TablePlaces& places) const;
    /// The marks, what the held move does to its row's score with `note`, the gem in hand and the
    /// effects. A mark gives way to a forecast beside it.
    void drawAbove(Surface& surface, const TablePlaces& places, const std::vector<Mark>& marks,
                   const std::string& note = "") const;

private:
    bool advanceRow(Seat seat, Tick tick, const Tray& tray);
    [[nodiscard]] std::vector<Pin> pinsOf(const std::vector<Mark>& marks,
                                          const std::string& note) const;
    void takeUp(const RowPosition& position);

    Shell& shell_;
    RowPosition position_;
    PerSeat<RowView> views_;
    RowAim aim_;
    std::optional<RowTurn> held_;
    Effects effects_;
    /// From the pedestal, so that a new size of window does not strand the gem.
    Eased handX_{0, 0.3};
    Eased handY_{0, 0.3};
    Eased handSize_{1};
    Eased longestRow_;
    int chain_ = 0;
    bool showsHand_ = true;
};

} // namespace gemline::ui
