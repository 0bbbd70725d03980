#pragma once

#include "core/grid/GridSession.hpp"
#include "core/save/Fields.hpp"

#include <limits>

namespace gemline {

inline constexpr Range<std::int64_t> storedScores{0, std::numeric_limits<std::int64_t>::max()};
inline constexpr Range<int> storedCounts{0, std::numeric_limits<int>::max()};

void writeFields(Fields& fields, const GridSession& session);

/// @throws std::logic_error with a sentence for the user.
GridSession readGridSession(Fields& fields);

} // namespace gemline
