#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gemline {

/// What is wrong with a line of a level file that is no setting and failed as a row, if it was
/// never meant as a row: a misspelt key, say, or another program's comment.
std::optional<std::string> faultOfStrayLine(std::string_view line);

} // namespace gemline
