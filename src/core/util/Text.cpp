#include "core/util/Text.hpp"

#include "core/util/Range.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>

namespace gemline {
namespace {

std::string withAlphabetMoved(std::string_view text, char fromA, char toA) {
    std::string result(text);
    for (char& letter : result) {
        const int place = letter - fromA;
        if (place >= 0 && place <= 'z' - 'a') letter = static_cast<char>(toA + place);
    }
    return result;
}

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80U;
}

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// UTF-8 sorts as its characters do, so ranges of them need no decoding.
bool isPrintableCharacter(std::string_view character) {
    if (character.size() == 1 && isAscii(character.front())) return !isControl(character.front());
    constexpr auto controls = std::to_array<Range<std::string_view>>({
        {"\xC2\x80", "\xC2\x9F"},         // C1.
        {"\xD8\x9C", "\xD8\x9C"},         // The Arabic letter mark.
        {"\xE2\x80\x8E", "\xE2\x80\x8F"}, // The marks of direction.
        // NOLINTBEGIN(misc-misleading-bidirectional): these are escapes, and mislead nobody
        {"\xE2\x80\xA8", "\xE2\x80\xAE"}, // Line separators, embeddings and overrides.
        {"\xE2\x81\xA6", "\xE2\x81\xA9"}, // Isolates.
        // NOLINTEND(misc-misleading-bidirectional)
    });
    return isUtf8Text(character) && std::ranges::none_of(controls, [&](const auto& range) {
               return range.contains(character);
           });
}

} // namespace

std::string lowerCase(std::string_view text) {
    return withAlphabetMoved(text, 'A', 'a');
}

std::string upperCase(std::string_view text) {
    return withAlphabetMoved(text, 'a', 'A');
}

std::string capitalised(std::string_view text) {
    return text.empty() ? "" : upperCase(text.substr(0, 1)).append(text.substr(1));
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    const std::size_t first = text.find_first_not_of(unwanted);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string_view takeWord(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

bool isUtf8Text(std::string_view text) {
    // Saves and records are long, and nearly always ASCII.
    if (std::ranges::all_of(text, [](char byte) { return isAscii(byte) && byte != 0; }))
        return true;
    try {
        static_cast<void>(nlohmann::json(text).dump()); // dump() is the library's UTF-8 check.
    } catch (const nlohmann::json::type_error&) {
        return false;
    }
    return text.find('\0') == std::string_view::npos;
}

bool isControl(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = text.size() - withoutFirstCharacter(text).size();
        shown += isPrintableCharacter(text.substr(0, length)) ? text.substr(0, length) : "?";
        text.remove_prefix(length);
    }
    return shown;
}

std::u32string codePointsOf(std::string_view utf8) {
    std::u32string text;
    for (const char letter : utf8) {
        const auto byte = static_cast<unsigned char>(letter);
        if (startsCharacter(letter) || text.empty()) text.push_back(0);
        text.back() = (text.back() << 6U) | (byte & (0x7FU >> std::countl_one(byte)));
    }
    return text;
}

int characterCount(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, startsCharacter));
}

void removeLastCharacter(std::string& utf8) {
    while (!utf8.empty() && !startsCharacter(utf8.back())) utf8.pop_back();
    if (!utf8.empty()) utf8.pop_back();
}

std::string_view withoutFirstCharacter(std::string_view utf8) {
    if (utf8.empty()) return utf8;
    return {std::find_if(utf8.begin() + 1, utf8.end(), startsCharacter), utf8.end()};
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown = printable(text.substr(0, longest));
    if (text.size() > longest) {
        removeLastCharacter(shown);
        shown += "...";
    }
    return fmt::format("\"{}\"", shown);
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string printablePath(const std::filesystem::path& path) {
    return printable(toUtf8(path));
}

std::filesystem::path pathFromUtf8(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace gemline
