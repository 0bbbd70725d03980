#pragma once

#include "core/row/GemKinds.hpp"
#include "core/row/coach/MoveEffect.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace gemline {

/// What a plain gem of one colour could do in a row, at its best gap.
struct GemProspect {
    int points = 0;        ///< The average over the gems of that colour, rounded.
    bool cascades = false; ///< Whether every one of them sets off a cascade.
    /// The block that every one of them splits, if there is one.
    std::optional<BlockColour> splitBlock{};
};

struct ProspectsByColour {
    std::array<GemProspect, gemColours> values{};

    GemProspect& operator[](GemType colour) { return values.at(static_cast<std::size_t>(colour)); }
    const GemProspect& operator[](GemType colour) const {
        return values.at(static_cast<std::size_t>(colour));
    }
};

/// What a move does, and what it leaves. Once the game is over, all but the effect are zero.
struct MoveOutcome {
    MoveEffect effect;
    ProspectsByColour ownScoring{};   ///< What the next gem could add to the mover's row.
    ProspectsByColour otherScoring{}; ///< The same for the other row.
    ProspectsByColour ownLosses{};    ///< What it could take from the mover's row.
    /// Of the pieces to come, the share with which the other player wins at once.
    double knockoutChance = 0;
    int slotsLeft = 0; ///< In the fuller row.
    int turnsLeft = 0; ///< Before the turn limit. Without one, more than any game has.
};

/// The mover's most gainful use of the gem in hand, within one row.
RowMove bestMoveIn(const CompactPosition& position, Seat row);
/// One that ends the game with the mover ahead.
std::optional<RowMove> winningMoveIn(const CompactPosition& position);

/// The move must be legal.
MoveOutcome outcomeOf(const RowPosition& position, RowMove move);

} // namespace gemline
