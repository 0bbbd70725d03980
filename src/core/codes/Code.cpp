#include "core/codes/Code.hpp"

#include "core/util/Text.hpp"

#include <algorithm>
#include <optional>
#include <variant>

namespace gemline {
namespace {

// A code is its mark, version, kind, length, a check of those, its body, and a checksum of all.
constexpr char codeVersion = '1';
constexpr std::size_t versionAt = codeMark.size();
constexpr std::size_t kindAt = versionAt + 1;
constexpr std::size_t lengthAt = kindAt + 1;
constexpr std::size_t lengthLetters = 3;
constexpr std::size_t bodyAt = lengthAt + lengthLetters + 1;
constexpr std::size_t checksumLetters = 6;

bool isCodeLetter(char letter) {
    return codeLetters.find(letter) != std::string_view::npos;
}

std::string inCodeLetters(std::uint64_t number, std::size_t width) {
    std::string letters(width, '0');
    for (; width-- > 0; number /= codeLetters.size())
        letters[width] = codeLetters[static_cast<std::size_t>(number % codeLetters.size())];
    return letters;
}

std::string headerOfCode(char version, char kind, std::size_t bodyLength) {
    const std::string header =
        std::string(codeMark) + version + kind + inCodeLetters(bodyLength, lengthLetters);
    std::size_t sum = 0;
    for (const char letter : header) sum += codeLetters.find(letter);
    return header + inCodeLetters(sum, 1);
}

/// CRC-32, which no change within four neighbouring letters can leave the same.
std::string checksumOfCode(std::string_view letters) {
    std::uint32_t crc = ~0U;
    for (const char letter : letters) {
        crc ^= static_cast<unsigned char>(letter);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0U);
    }
    return inCodeLetters(~crc, checksumLetters);
}

/// Line breaks, quoting and invisible marks are gone from it, and so are their percent escapes.
std::string codeLettersIn(std::string_view text) {
    std::string letters;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool mayEscape = text[at] == '%' && at + 2 < text.size();
        const auto escaped =
            mayEscape ? parseInteger<unsigned char>(text.substr(at + 1, 2), 16) : std::nullopt;
        const char letter = escaped ? static_cast<char>(*escaped) : text[at];
        if (escaped) at += 2;
        if (isCodeLetter(letter)) letters += letter;
    }
    return letters;
}

/// Where the mark next stands before a version.
std::size_t nextCodeMark(std::string_view text, std::size_t from = 0) {
    for (; (from = text.find(codeMark, from)) != std::string_view::npos; ++from) {
        if (text.substr(from + versionAt, 1).find_first_of("0123456789") == 0) break;
    }
    return from;
}

bool isKnownKind(CodeKind kind) {
    switch (kind) {
    case CodeKind::Turn:
    case CodeKind::Challenge:
    case CodeKind::LaterChallenge:
    case CodeKind::Level: return true;
    }
    return false;
}

/// Every version has this envelope, so a newer code is told from a mistyped one.
std::variant<Code, CodeFault> codeAtStartOf(std::string_view letters) {
    if (letters.size() < bodyAt) return CodeFault::CutShort;
    std::size_t length = 0;
    for (const char letter : letters.substr(lengthAt, lengthLetters))
        length = length * codeLetters.size() + codeLetters.find(letter);
    if (!letters.starts_with(headerOfCode(letters[versionAt], letters[kindAt], length)))
        return CodeFault::Mistyped;
    const std::size_t end = bodyAt + length;
    if (letters.size() < end + checksumLetters) return CodeFault::CutShort;
    if (!letters.substr(end).starts_with(checksumOfCode(letters.substr(0, end))))
        return CodeFault::Mistyped;
    const CodeKind kind{letters[kindAt]};
    if (letters[versionAt] != codeVersion || !isKnownKind(kind)) return CodeFault::Newer;
    return Code{kind, std::string(letters.substr(bodyAt, length))};
}

/// A code whose mark is lost is still a long word of capitals, small letters and digits. One whose
/// capitals are lost still begins as a code does.
bool isDamagedCode(std::string_view word) {
    const auto countOf = [word](char first, char last) {
        return std::ranges::count_if(word, [=](char any) { return any >= first && any <= last; });
    };
    if (word.size() < 30) return false;
    return nextCodeMark(upperCase(word)) == 0 ||
           (countOf('A', 'Z') >= 4 && countOf('a', 'z') >= 4 && countOf('0', '9') >= 1);
}

bool holdsDamagedCode(std::string_view text) {
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_not_of(codeLetters));
        if (isDamagedCode(word)) return true;
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return false;
}

bool isTooLongForACode(std::string_view text) {
    constexpr std::size_t mostBytesInACharacter = 4;
    return text.size() > mostBytesInACharacter * longestCodeText ||
           static_cast<std::size_t>(characterCount(text)) > longestCodeText;
}

std::variant<Code, CodeFault> searchForCode(std::string_view text) {
    if (isTooLongForACode(text)) return CodeFault::TooLong;
    const std::string letters = codeLettersIn(text);
    std::optional<CodeFault> firstFault;
    for (std::size_t at = 0; (at = nextCodeMark(letters, at)) != std::string::npos; ++at) {
        auto found = codeAtStartOf(std::string_view(letters).substr(at));
        const auto* fault = std::get_if<CodeFault>(&found);
        if (fault == nullptr || *fault == CodeFault::Newer) return found;
        firstFault = firstFault.value_or(*fault);
    }
    if (firstFault) return *firstFault;
    return holdsDamagedCode(text) ? CodeFault::Mistyped : CodeFault::NoneFound;
}

} // namespace

std::string toText(const Code& code) {
    const std::string letters =
        headerOfCode(codeVersion, static_cast<char>(code.kind), code.body.size()) + code.body;
    return letters + checksumOfCode(letters);
}

Code findCode(std::string_view text) {
    auto found = searchForCode(text);
    if (const auto* fault = std::get_if<CodeFault>(&found)) throw CodeError(*fault);
    return std::get<Code>(std::move(found));
}

bool holdsSoundCode(std::string_view text) {
    return std::holds_alternative<Code>(searchForCode(text));
}

bool holdsCode(std::string_view text) {
    if (nextCodeMark(text) != std::string_view::npos) return true;
    return !isTooLongForACode(text) && (holdsDamagedCode(text) || holdsSoundCode(text));
}

std::string linkTo(std::string_view site, std::string_view code) {
    return (site.empty() ? "" : std::string(site) + '#').append(code);
}

} // namespace gemline
