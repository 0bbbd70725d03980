#pragma once

#include "ui/row/Characters.hpp"

namespace gemline::ui {

/// What each seat did last, and how a rival takes the game. It follows from the moves alone, so
/// undo and loading need no care.
class Commentary {
public:
    Commentary() = default;
    explicit Commentary(const RowSession& game);

    [[nodiscard]] Mood moodOf(Seat seat) const { return seats_[seat].mood; }
    /// A rival's own words; mostly empty.
    [[nodiscard]] const std::string& remarkOf(Seat seat) const { return seats_[seat].remark; }
    /// Empty unless this seat made the last move.
    [[nodiscard]] const std::string& lastMoveOf(Seat seat) const { return seats_[seat].lastMove; }

private:
    struct Reaction {
        Mood mood = Mood::Calm;
        std::string remark{};
        std::string lastMove{};
    };

    static Reaction reactionOf(const RowSession& game, Seat seat, int lastGain);

    PerSeat<Reaction> seats_{};
};

} // namespace gemline::ui
