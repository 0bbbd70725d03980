#pragma once

#include "core/row/coach/Reason.hpp"

namespace gemline::test {

/// Checks each claim of a reason by playing its moves out, without the code that made the claim.
void checkTrueOf(const RowPosition& position, const Reason& reason);

} // namespace gemline::test
