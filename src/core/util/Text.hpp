#pragma once

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

inline constexpr std::string_view whitespace = " \t\r\n\v\f";

/// These three change ASCII letters only, so that no locale can affect a file's meaning.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
std::string capitalised(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view unwanted = whitespace);
std::string_view withoutByteOrderMark(std::string_view text);

/// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// Removes the next word from the front of `text`. The word is empty once there are no more.
std::string_view takeWord(std::string_view& text, std::string_view separators = whitespace);

/// Whether `text` is valid UTF-8 without NUL bytes, which UTF-16 is full of.
bool isUtf8Text(std::string_view text);
/// Whether a byte is one of ASCII's control codes.
bool isControl(char byte);
/// `text` with a '?' for each character that could steer a terminal or reorder a line, and for
/// each byte that is not UTF-8.
std::string printable(std::string_view text);
/// Of valid UTF-8.
std::u32string codePointsOf(std::string_view utf8);
int characterCount(std::string_view utf8);
void removeLastCharacter(std::string& utf8);
std::string_view withoutFirstCharacter(std::string_view utf8);

/// A user's text made fit to quote in a message: short, and with no control codes.
std::string excerpt(std::string_view text);

/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);

std::string toUtf8(const std::filesystem::path& path);
/// A path as a message may show it.
std::string printablePath(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view utf8);

/// The number that is the whole of `text`, if it is one and fits.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

} // namespace gemline
