#pragma once

#include "core/row/CompactRow.hpp"

namespace gemline {

/// A good player's move, with a person's failings. It judges as Expert does at first sight, but
/// does not think through the reply, overlooks gaps, most of all in the other row, and now and
/// then just grabs the points. The game must not be over.
RowMove sharpMove(const CompactPosition& position, Random& random);

} // namespace gemline
