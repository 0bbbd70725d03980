#include "core/grid/text/SettingText.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <optional>

namespace gemline {
namespace {

std::string_view pastKeyPadding(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t,;:="), text.size()));
}

/// Empty if no quote closes the text, or if more than empty cells follow the one that does.
std::optional<std::string> upToClosingQuote(std::string_view rest) {
    std::string text;
    for (std::size_t quote = 0; (quote = rest.find('"')) != std::string_view::npos;) {
        text += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (!rest.starts_with('"')) {
            if (!trimmed(rest, cellSeparators).empty()) break;
            return std::string(trimmed(text, " \t"));
        }
        text += '"';
        rest.remove_prefix(1);
    }
    return std::nullopt;
}

} // namespace

std::string settingTextIn(std::string_view line, std::size_t keyEnd) {
    std::string_view rest = pastKeyPadding(line.substr(keyEnd));
    // A spreadsheet's quotes may enclose the key alone, or the key with its text.
    if (std::ranges::count(line.substr(0, keyEnd), '"') % 2 == 1) {
        if (const auto text = upToClosingQuote(rest)) return *text;
        if (rest.starts_with('"')) rest = pastKeyPadding(rest.substr(1));
    }
    const auto enclosed = rest.starts_with('"') ? upToClosingQuote(rest.substr(1)) : std::nullopt;
    return enclosed.value_or(std::string(trimmed(rest, " \t,;")));
}

std::string quotedIfNeeded(std::string_view text) {
    if (settingTextIn(text, 0) == text) return std::string(text);
    std::string written = "\"";
    for (const char letter : text) written.append(letter == '"' ? 2 : 1, letter);
    return written + '"';
}

} // namespace gemline
