#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The free text of a setting such as `lesson`, as a person types it or a spreadsheet saves it.
namespace gemline {

/// The text that follows the key, which ends at `keyEnd`. It loses the delimiters around it and one
/// matched pair of quotes, inside which a doubled quote stands for one. A // is part of the text,
/// unless it is set well apart from it.
std::string settingTextIn(std::string_view line, std::size_t keyEnd);

/// The text as it is, or in quotes if it would not read back otherwise.
std::string quotedIfNeeded(std::string_view text);

} // namespace gemline
