#pragma once

#include "ui/players/Characters.hpp"

namespace gemline::ui {

/// What the last move meant for one seat.
enum class Fortune : std::uint8_t {
    Ordinary,
    Gain,
    Setback, ///< The other seat gained much.
    Attack,  ///< The other seat gained much, and at this one's cost.
};

struct Reaction {
    Mood mood = Mood::Calm;
    std::string remark{}; ///< A rival's own words; mostly empty.
};

/// A person has none.
Reaction reactionOf(const Duel& game, Seat seat, Fortune fortune);

} // namespace gemline::ui
