#pragma once

#include "core/row/coach/MoveOutcome.hpp"
#include "core/row/coach/Verdict.hpp"

#include <cstdint>

namespace gemline {

/// The difference between a move and the better one that best explains its cost. The evaluator
/// finds that a move is worse; a kind is a fact of the position that a player could have seen.
enum class ReasonKind : std::uint8_t {
    Best,             ///< No move was better.
    Sound,            ///< It was no mistake.
    EndedWorse,       ///< Both moves end the game, this one with a worse result.
    EndedTooEarly,    ///< It ended the game without a win, and the better move plays on.
    EndedTooLate,     ///< It played on, and the better move ends the game without a loss.
    LeftKnockout,     ///< It let the other player win at once with many more of the pieces.
    MissedPoints,     ///< The better move gains more.
    ShallowSplit,     ///< Both moves split one block, and the better move takes more.
    GaveAwayPoints,   ///< It lost more points than the better move gains.
    FragileBlock,     ///< Both moves grow one block, and this one leaves a split more to take.
    LeftBlockOpen,    ///< The next gem can take more by splitting a block of the mover's.
    WeakerOwnRow,     ///< The next gem can score less in the mover's row.
    StrongerOtherRow, ///< The next gem can score more in the other row.
    HandedOverGem,    ///< Both of those, for the colour of a gem that the better move keeps.
    TooSlow,          ///< The mover leads, and the better move brings the end nearer.
    TooFast,          ///< The mover trails, and the better move keeps the end further off.
    NoSingleCause,    ///< No one of these is large enough.
};

/// A kind, with the figures that bear it out.
struct Reason {
    ReasonKind kind = ReasonKind::Best;
    MoveVerdict verdict;
    MoveOutcome played;
    MoveOutcome better;
    GemType nextGem{}; ///< The colour that the kind speaks of, if it speaks of the next gem.

    /// How many more points the better move gains at once. It is negative if that forgoes points.
    [[nodiscard]] int pointsMissed() const { return better.effect.gain() - played.effect.gain(); }
};

/// A smaller difference in points is not worth a player's attention.
inline constexpr int noticeablePoints = 15;

/// `verdict` must be on a move of this position.
Reason reasonFor(const RowPosition& position, const MoveVerdict& verdict);

} // namespace gemline
