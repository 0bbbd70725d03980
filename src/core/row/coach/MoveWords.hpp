#pragma once

#include "core/row/coach/MoveEffect.hpp"

#include <string>

// Captions for a move.
namespace gemline {

/// Whose the two rows are, as possessives. The default speaks to the mover.
struct RowOwners {
    std::string mover = "your";
    std::string other = "their";

    /// Of the row that a move went into.
    [[nodiscard]] const std::string& of(const MoveEffect& effect) const {
        return effect.inOwnRow ? mover : other;
    }
};

/// A move in at most 48 characters, told to its mover: "Splits their blue block: they lose 255".
/// The move must be legal.
std::string explainMove(const RowPosition& position, RowMove move);

/// "Splits their blue block".
std::string actionCaption(const MoveEffect& effect, const RowOwners& owners);

} // namespace gemline
