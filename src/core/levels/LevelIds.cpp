#include "core/levels/LevelIds.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gemline {
namespace {

constexpr std::size_t longestLevelId = 64; ///< In bytes, and without a number to tell it apart.

/// Windows opens a device for such a name, whatever its extension.
bool namesADevice(std::string_view id) {
    constexpr auto devices = std::to_array<std::string_view>({"con", "prn", "aux", "nul"});
    const std::string stem = lowerCase(trimmed(id.substr(0, id.find('.'))));
    const bool isPort = (stem.starts_with("com") || stem.starts_with("lpt")) && stem.size() == 4 &&
                        parseInteger<int>(stem.substr(3));
    return isPort || std::ranges::count(devices, stem) > 0;
}

bool isSafeLevelId(std::string_view id) {
    return !id.empty() && id.size() <= longestLevelId && printable(id) == id &&
           trimmed(id, ". ") == id && id.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
           !namesADevice(id);
}

std::string hyphenatedWordsOf(std::string_view text) {
    std::string words;
    for (const char letter : lowerCase(text.substr(0, longestLevelId))) {
        const bool isPlain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (isPlain || !words.ends_with('-')) words += isPlain ? letter : '-';
    }
    return std::string(trimmed(words, "-"));
}

std::string safeLevelIdLike(std::string_view wish) {
    if (isSafeLevelId(wish)) return std::string(wish);
    const std::string words = hyphenatedWordsOf(wish);
    return isSafeLevelId(words) ? words : "level";
}

} // namespace

std::string freeLevelId(std::string_view wish, const std::vector<std::string>& taken) {
    const std::string stem = safeLevelIdLike(wish);
    std::string id = stem;
    // Most disks take a capital for its small letter.
    for (int number = 2; std::ranges::count(taken, lowerCase(id), lowerCase) > 0; ++number)
        id = fmt::format("{}-{}", stem, number);
    return id;
}

} // namespace gemline
