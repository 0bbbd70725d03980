#pragma once

#include "core/row/CompactRow.hpp"

#include <cstdint>
#include <optional>

namespace gemline {

/// What a piece does where it lands.
enum class Deed : std::uint8_t {
    StandsAlone,
    Grows,
    Joins, ///< Makes one block of two, as only a wildcard can.
    Splits,
    CompletesRun,
    Blasts,
};

/// A move as a player would tell it.
struct MoveEffect {
    Deed deed = Deed::StandsAlone;
    bool inOwnRow = true;
    /// Of the block that it split, or else that it became part of. Empty if that has no one colour.
    std::optional<GemType> colour{};
    int gems = 0;        ///< In that block; after a run or a blast, all that were blown up.
    int scoreChange = 0; ///< For the owner of the row.
    int lead = 0;        ///< The mover's, afterwards.
    bool endsGame = false;
    bool onlyRunsScore = false; ///< If so, a block is a promise of points, and is worded as one.

    /// What it adds to the mover's lead.
    [[nodiscard]] int gain() const { return inOwnRow ? scoreChange : -scoreChange; }
};

/// The move must be legal.
MoveEffect effectOf(const CompactPosition& position, RowMove move);
MoveEffect effectOf(const RowPosition& position, RowMove move);

} // namespace gemline
