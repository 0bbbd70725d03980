#pragma once

#include "core/util/Range.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The numbers of a level file, as a person types them or a spreadsheet formats them.
namespace gemline {

inline constexpr std::string_view decimalDigits = "0123456789";

/// Reads 5000, 5,000, 5 000, 5'000 and 5000.00, but not 5.000, which may be five.
std::optional<std::int64_t> parseWholeNumber(std::string_view text);

/// "Saw ...", with the cause if a point kept the text from being read.
std::string sawInPlaceOfNumber(std::string_view text);

/// `what` names it in the error. @throws std::invalid_argument
int wholeNumberIn(std::string_view text, Range<int> range, std::string_view what);

} // namespace gemline
