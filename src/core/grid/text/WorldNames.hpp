#pragma once

#include <string>
#include <vector>

namespace gemline {

/// The worlds that a level may be set in, in the order in which they are travelled.
const std::vector<std::string>& levelWorldNames();

} // namespace gemline
