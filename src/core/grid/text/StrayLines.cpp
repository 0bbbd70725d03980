#include "core/grid/text/StrayLines.hpp"

#include "core/grid/text/GridFile.hpp"
#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/LevelSettings.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

bool isLowerCaseLetter(char symbol) {
    return symbol >= 'a' && symbol <= 'z';
}

/// One letter that is no cell's is a slip in a row. Two in a run of letters make a word.
/// A belt's v is far rarer in a faulty row than in "moves" or "level".
bool holdsWord(std::string_view lower) {
    int strangers = 0;
    for (const char symbol : lower) {
        if (!isLowerCaseLetter(symbol)) strangers = 0;
        const bool isStranger =
            isLowerCaseLetter(symbol) && (!isCellSymbol(symbol) || symbol == 'v');
        if (isStranger && ++strangers == 2) return true;
    }
    return false;
}

/// What stands before a colon, unless that is cells.
std::optional<std::string_view> keyIn(std::string_view lower) {
    const std::size_t colon = lower.find(':');
    const std::string_view key = trimmed(lower.substr(0, colon), cellSeparators);
    if (colon == std::string_view::npos || key.empty() || !isLowerCaseLetter(key.front()) ||
        key.find('.') != std::string_view::npos) {
        return std::nullopt;
    }
    return key;
}

} // namespace

std::optional<std::string> faultOfStrayLine(std::string_view line) {
    line = trimmed(line, cellSeparators);
    if (std::ranges::any_of(line, [](char byte) { return isControl(byte) && byte != '\t'; }))
        return "This line holds a control code, such as a terminal's colour. Save it as plain text";
    const std::string lower = lowerCase(line);
    if (const std::size_t hash = lower.find('#');
        hash != std::string::npos && holdsWord(std::string_view(lower).substr(hash))) {
        return fmt::format("{} is not a comment, since # is a nova. A comment starts with //",
                           excerpt(line.substr(hash)));
    }
    if (lower.starts_with("sep=")) {
        return fmt::format("{} cannot be followed. Cells are apart by spaces, tabs, commas or "
                           "semicolons",
                           excerpt(line));
    }
    if (const auto key = keyIn(lower))
        return fmt::format("{} is not a setting. Use {}", excerpt(*key), choiceOfSettings());
    if (hasGridHeader(line))
        return fmt::format("{} is a grid file's size. A level has no such line", excerpt(line));
    if (!holdsWord(lower)) return std::nullopt;
    return fmt::format("{} is not a setting or a row of cells. Use {}, or // before a comment",
                       excerpt(line), choiceOfSettings());
}

} // namespace gemline
