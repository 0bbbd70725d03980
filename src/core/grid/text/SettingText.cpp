#include "core/grid/text/SettingText.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/PastedText.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <optional>

namespace gemline {
namespace {

std::string_view pastKeyPadding(std::string_view text) {
    return text.substr(
        writtenOffset(text, withPlainPunctuation(text).find_first_not_of(" \t,;:=")));
}

std::string_view withoutTrailingDelimiters(std::string_view text) {
    const std::size_t last = withPlainPunctuation(text).find_last_not_of(" \t,;");
    return last == std::string::npos ? "" : text.substr(0, writtenOffset(text, last + 1));
}

/// "Fire // Ice" and "https://" are text. A comment has a cell of its own, or a wide space before.
std::string_view withoutComment(std::string_view text) {
    for (std::size_t at = 0; (at = text.find("//", at)) != std::string_view::npos; at += 2) {
        std::string_view before = text.substr(0, at);
        if (before.ends_with('"')) before.remove_suffix(1);
        if (at == 0 || before.ends_with("  ") || before.ends_with('\t') || before.ends_with(',') ||
            before.ends_with(';')) {
            return before;
        }
    }
    return text;
}

bool holdsNoMoreText(std::string_view rest) {
    return trimmed(withPlainPunctuation(rest.substr(0, rest.find("//"))), cellSeparators).empty();
}

/// Empty if no quote closes the text, or if more than empty cells and a comment follow that quote.
std::optional<std::string> upToClosingQuote(std::string_view rest) {
    std::string text;
    for (std::size_t quote = 0; (quote = rest.find('"')) != std::string_view::npos;) {
        text += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (!rest.starts_with('"')) {
            if (!holdsNoMoreText(rest)) break;
            return std::string(trimmed(text, " \t"));
        }
        text += '"';
        rest.remove_prefix(1);
    }
    return std::nullopt;
}

std::string textAfterKey(std::string_view line, std::size_t keyEnd) {
    std::string_view rest = pastKeyPadding(line.substr(keyEnd));
    // A spreadsheet's quotes may enclose the key alone, or the key with its text.
    if (std::ranges::count(line.substr(0, keyEnd), '"') % 2 == 1) {
        if (const auto text = upToClosingQuote(rest)) return *text;
        if (rest.starts_with('"')) rest = pastKeyPadding(rest.substr(1));
    }
    const auto enclosed = rest.starts_with('"') ? upToClosingQuote(rest.substr(1)) : std::nullopt;
    return enclosed.value_or(std::string(withoutTrailingDelimiters(withoutComment(rest))));
}

} // namespace

std::string settingTextIn(std::string_view line, std::size_t keyEnd) {
    // Typographic quotes are a text's own, unless the key has them too.
    const std::string_view key = line.substr(0, keyEnd);
    const std::string plainKey = withPlainPunctuation(key);
    if (std::ranges::count(plainKey, '"') == std::ranges::count(key, '"'))
        return textAfterKey(line, keyEnd);
    return textAfterKey(withPlainPunctuation(line), plainKey.size());
}

std::string quotedIfNeeded(std::string_view text) {
    if (settingTextIn(text, 0) == text) return std::string(text);
    std::string written = "\"";
    for (const char letter : text) written.append(letter == '"' ? 2 : 1, letter);
    return written + '"';
}

} // namespace gemline
