#pragma once

#include "core/row/coach/Outlook.hpp"
#include "core/row/coach/Verdict.hpp"

#include <cstdint>

namespace gemline {

/// The plainest difference between a move and the better one. The evaluator finds that a move is
/// worse; a kind is a fact of the position that a player could have seen.
enum class ReasonKind : std::uint8_t {
    Sound,         ///< It was no mistake.
    EndedWorse,    ///< Both moves end the game, this one with a worse result.
    EndedTooEarly, ///< It ended the game without a win, and the better move plays on.
    EndedTooLate,  ///< It played on, and the better move ends the game without a loss.
    LeftKnockout,  ///< It let the other player win at once with many more of the gems to come.
    MissedBuild,   ///< The better move gains clearly more, in the mover's own row.
    MissedBreak,   ///< The better move gains clearly more, by what it takes from the other row.
    GaveAway, ///< It lost clearly more points than the better move, which gains little or none.
    LeftBlockOpen, ///< It allowed a clearly stronger reply, which splits the mover's block.
    LeftThemAGain, ///< It allowed a clearly stronger reply, which scores in the other's own row.
    GaveGoodGem,   ///< It put a valuable gem in the other row, and the better move keeps it.
    MissedGrowth,  ///< The better move leaves the mover a longer block to build on.
    NeedlessSplit, ///< It spent the gem on a split, and the better move keeps it.
    SpareGem,      ///< It kept a cheap gem, which the better move spends on a split.
    TooSlow,       ///< The mover leads, and the better move brings the end nearer.
    TooFast,       ///< The mover trails, and the better move keeps the end further off.
    Subtle,        ///< None of these: only the chances tell the moves apart.
};

/// A kind, with the figures that bear it out.
struct Reason {
    ReasonKind kind = ReasonKind::Sound;
    MoveVerdict verdict;
    Gem piece{GemType{}, 0};
    Outlook played;
    Outlook better;
};

/// `verdict` must be on a move of this position.
Reason reasonFor(const RowPosition& position, const MoveVerdict& verdict);

} // namespace gemline
