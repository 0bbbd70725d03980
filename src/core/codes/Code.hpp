#pragma once

#include "core/codes/CodeError.hpp"

#include <cstddef>
#include <string>
#include <string_view>

// The envelope of all that players send each other. docs/codes.md has the format.
namespace gemline {

inline constexpr std::string_view codeMark = "GEM";
/// A code's letters, in the order of their worth as digits.
inline constexpr std::string_view codeLetters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// In characters. A longer text is not searched for a code.
inline constexpr std::size_t longestCodeText = 8000;
/// No longer one should be handed out, to leave room for a link and for a messenger's wrapping.
inline constexpr std::size_t longestCode = 7000;

/// Each value is the kind's letter in a code.
enum class CodeKind : char {
    Turn = 'T',
    Challenge = 'C',
    /// One that a release which knows only 'C' would call impossible, or would get wrong.
    LaterChallenge = 'D',
    Level = 'L',
};

struct Code {
    CodeKind kind = CodeKind::Turn;
    std::string body; ///< As a CodeWriter gives it, and a CodeReader takes it.

    bool operator==(const Code&) const = default;
};

/// Letters and digits alone.
std::string toText(const Code& code);

/// The first sound code in a text, whatever surrounds it or has come between its letters.
/// @throws CodeError
Code findCode(std::string_view text);

/// Whether findCode() would find one.
bool holdsSoundCode(std::string_view text);
/// Whether a text seems meant as a code, be that sound or not.
bool holdsCode(std::string_view text);

/// With no site, the code alone.
std::string linkTo(std::string_view site, std::string_view code);

} // namespace gemline
