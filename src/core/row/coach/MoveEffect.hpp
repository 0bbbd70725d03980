#pragma once

#include "core/row/CompactRow.hpp"
#include "core/util/Names.hpp"

#include <array>
#include <cstdint>

namespace gemline {

/// What a piece does where it lands.
enum class MoveAction : std::uint8_t {
    StandsAlone,
    Grows,
    Joins, ///< Makes one block of two, as only a wildcard can.
    Splits,
    CompletesRun,
    Blasts,
};

/// Wildcards let a block have several colours, or none.
enum class BlockColour : std::uint8_t { Green, Blue, Orange, Mixed, Wild };

constexpr auto namesOf(BlockColour /*tag*/) {
    using enum BlockColour;
    return std::to_array<Named<BlockColour>>(
        {{Green, "green"}, {Blue, "blue"}, {Orange, "orange"}, {Mixed, "mixed"}, {Wild, "wild"}});
}

/// The block that a piece split, or else became part of.
struct AffectedBlock {
    BlockColour colour = BlockColour::Wild;
    int first = 0;
    int gems = 0;
    bool holdsBooster = false;

    bool operator==(const AffectedBlock&) const = default;
};

/// A move as a player would tell it.
struct MoveEffect {
    MoveAction action = MoveAction::StandsAlone;
    GemPower power = GemPower::None; ///< Of the piece.
    bool inOwnRow = true;
    AffectedBlock block{}; ///< A bomb has none.
    bool isBesideWildcard = false;
    int gemsBlasted = 0; ///< By a bomb.
    bool blastJoinsBlocks = false;
    int runs = 0;        ///< Those that blew up. More than one are a cascade.
    int scoreChange = 0; ///< For the owner of the row.
    int lead = 0;        ///< The mover's, afterwards.
    bool endsGame = false;
    bool onlyRunsScore = false; ///< If so, a block is a promise of points, and is worded as one.

    /// What it adds to the mover's lead.
    [[nodiscard]] int gain() const { return inOwnRow ? scoreChange : -scoreChange; }
    [[nodiscard]] bool isCascade() const { return runs > 1; }
    [[nodiscard]] bool concernsAPair() const { return onlyRunsScore && block.gems == 2; }
};

/// The move must be legal.
MoveEffect effectOf(const CompactPosition& position, RowMove move);
MoveEffect effectOf(const RowPosition& position, RowMove move);

} // namespace gemline
