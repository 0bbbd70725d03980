#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What a word processor, a mail program or a spreadsheet adds to a file that passes through it.
namespace gemline {

/// With the keyboard's spaces, dashes, quotes and dots in place of the typographic ones.
std::string withPlainPunctuation(std::string_view written);

/// Where a place in withPlainPunctuation(written) lies in `written`.
std::size_t writtenOffset(std::string_view written, std::size_t plainOffset);

/// Whether it starts with a dash of the kind that a word processor makes of one hyphen or of two.
bool startsWithLongDash(std::string_view written);

/// Whether it is the "sep=," by which a file tells a spreadsheet what lies between its cells.
/// The line must have been trimmed of the separators that we know.
bool isSeparatorHint(std::string_view line);

} // namespace gemline
