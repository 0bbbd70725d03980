#pragma once

#include "core/util/Names.hpp"

#include <gemline/Gem.hpp>

#include <cstdint>

namespace gemline {

/// The game ends as soon as either row holds this many gems.
inline constexpr int rowSlots = 16;

enum class RuleSet : std::uint8_t { Classic, Arcade, Runs };

constexpr auto namesOf(RuleSet /*tag*/) {
    using enum RuleSet;
    return std::to_array<Named<RuleSet>>(
        {{Classic, "classic"}, {Arcade, "arcade"}, {Runs, "runs"}});
}

/// A rule set as numbers. Saves store these, so retuning rulesFor() leaves old games whole.
struct RowRules {
    RuleSet name = RuleSet::Classic;
    int bombPercent = 0;
    int wildPercent = 0;
    int boosterPercent = 0;
    int runLength = 0; ///< If not 0, blocks this long blow up, and nothing else scores.
    int turnLimit = 0; ///< If not 0, the game also ends after this many turns.

    [[nodiscard]] bool scoresRuns() const { return runLength > 0; }
    bool operator==(const RowRules&) const = default;
};

RowRules rulesFor(RuleSet name);

/// The next piece in hand.
Gem dealPiece(const RowRules& rules, Random& random);

} // namespace gemline
