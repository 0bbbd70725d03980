#pragma once

#include "core/row/RowPosition.hpp"

#include <cstdint>
#include <functional>

// Ways to pick a move without thinking, such as "the best score in their row". Nearly every clear
// answer is found by one of them, so tactics come in themes, and each rule works in two at most.
namespace gemline {

enum class TacticTheme : std::uint8_t {
    GreedyBuild,  ///< The answer is in one's own row, and may take the most points.
    GreedyBreak,  ///< The same in the other row.
    PatientBuild, ///< It is in one's own row, and greed misses it.
    PatientBreak,
    Subtle, ///< It is not the plain choice in either row.
    Hidden, ///< Nor is it the next after the greedy one.
};

enum class RulesOfThumb : std::uint8_t { Basic, All };

/// Whether every rule of thumb fails that is not meant to work in this theme. One that leaves a
/// choice works if its first or last move is right, or most are. The game must not be over.
bool fitsTheme(const RowPosition& position, const std::function<bool(RowMove)>& isRight,
               TacticTheme theme, RulesOfThumb rules);

} // namespace gemline
