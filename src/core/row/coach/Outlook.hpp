#pragma once

#include "core/row/coach/MoveEffect.hpp"

namespace gemline {

/// What a move does, and what it leaves. Once the game is over, all but the effect are zero.
struct Outlook {
    MoveEffect effect;
    /// The other player's most gainful reply with a plain gem of average points, in whichever
    /// colour suits them best. It is told from their side.
    MoveEffect threat{};
    int knockoutPercent = 0; ///< Of the pieces to come, those with which they win at once.
    int slotsLeft = 0;       ///< In the fuller row.
};

/// The move must be legal.
Outlook outlookOf(const RowPosition& position, RowMove move);

} // namespace gemline
