#pragma once

#include "core/row/coach/MoveEffect.hpp"

#include <string>

namespace gemline {

/// Whose the two rows are, as possessives. The default speaks to the mover.
struct RowOwners {
    std::string mover = "your";
    std::string other = "their";
};

/// A move in at most 48 characters, told to its mover: "Splits their blue block: they lose 255".
/// The move must be legal.
std::string explainMove(const RowPosition& position, RowMove move);

/// "splits their blue block", for use in a longer sentence.
std::string deedPhrase(const MoveEffect& effect, const RowOwners& owners);

} // namespace gemline
