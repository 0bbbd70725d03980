#pragma once

#include "core/save/Records.hpp"

namespace gemline {

/// `own` with `incoming` merged in, such that every star, medal and badge of either stays earned.
Records unitedRecords(const Records& incoming, const Records& own);

} // namespace gemline
