#pragma once

#include "core/row/RowSession.hpp"
#include "ui/players/Reaction.hpp"

namespace gemline::ui {

/// What each seat did last, and how a rival takes the game. It follows from the moves alone, so
/// undo and loading need no care.
class Commentary {
public:
    Commentary() = default;
    explicit Commentary(const RowSession& game);

    [[nodiscard]] Mood moodOf(Seat seat) const { return reactions_[seat].mood; }
    /// A rival's own words; mostly empty.
    [[nodiscard]] const std::string& remarkOf(Seat seat) const { return reactions_[seat].remark; }
    /// Empty unless this seat made the last move.
    [[nodiscard]] const std::string& lastMoveOf(Seat seat) const { return lastMoves_[seat]; }

private:
    PerSeat<Reaction> reactions_{};
    PerSeat<std::string> lastMoves_{};
};

} // namespace gemline::ui
