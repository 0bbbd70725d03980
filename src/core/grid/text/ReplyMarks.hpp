#pragma once

#include <string_view>

// Mail quotes a line with ">", which in a level file is also a belt.
namespace gemline {

/// How many marks before a line of this level file are quoting: as many as any setting has, or
/// else as every row of a board without belts has.
int quoteDepthOf(std::string_view text);

/// Without so many marks, or all of them where too few cells would be left for a row.
std::string_view withoutReplyMarks(std::string_view line, int depth);

} // namespace gemline
