#pragma once

#include "core/row/coach/MoveWords.hpp"
#include "core/row/coach/Reason.hpp"

#include <string>

namespace gemline {

/// A plain sentence or two, of at most 150 characters with the default words. It gives the better
/// move away, so keep it from a player who is still trying to find that. `subject` stands for the
/// move that was played.
std::string explain(const Reason& reason, const RowOwners& owners = {},
                    std::string_view subject = "This");

} // namespace gemline
