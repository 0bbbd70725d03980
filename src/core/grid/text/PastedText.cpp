#include "core/grid/text/PastedText.hpp"

#include "core/util/Table.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <array>

namespace gemline {
namespace {

constexpr std::string_view enDash = "\xE2\x80\x93";
constexpr std::string_view emDash = "\xE2\x80\x94";

constexpr auto plainForms = std::to_array<Entry<std::string_view, std::string_view>>({
    {"\xC2\xA0", " "},       // No-break space.
    {"\xE2\x80\x82", " "},   // En space.
    {"\xE2\x80\x83", " "},   // Em space.
    {"\xE2\x80\x87", " "},   // Figure space.
    {"\xE2\x80\x89", " "},   // Thin space.
    {"\xE2\x80\xAF", " "},   // Narrow no-break space.
    {"\xE3\x80\x80", " "},   // Ideographic space.
    {"\xE2\x80\x8B", ""},    // Zero-width space.
    {"\xEF\xBB\xBF", ""},    // Zero-width no-break space.
    {"\xE2\x80\x90", "-"},   // Hyphen.
    {"\xE2\x80\x91", "-"},   // No-break hyphen.
    {"\xE2\x88\x92", "-"},   // Minus sign.
    {"\xE2\x80\x98", "'"},   // Opening single quote.
    {"\xE2\x80\x99", "'"},   // Closing single quote.
    {"\xE2\x80\x9C", "\""},  // Opening quote.
    {"\xE2\x80\x9D", "\""},  // Closing quote.
    {"\xE2\x80\x9E", "\""},  // Low quote.
    {"\xE2\x80\xA6", "..."}, // Ellipsis.
    {enDash, "-"},           {emDash, "-"},
});

std::string_view plainFormOf(std::string_view character) {
    if (character.size() == 1) return character;
    const auto form = std::ranges::find_if(
        plainForms, [character](const auto& entry) { return entry.key == character; });
    return form != plainForms.end() ? form->value : character;
}

/// Removes the first character of `text`, and gives its plain form.
std::string_view takePlainForm(std::string_view& text) {
    const std::size_t length = text.size() - withoutFirstCharacter(text).size();
    const std::string_view form = plainFormOf(text.substr(0, length));
    text.remove_prefix(length);
    return form;
}

} // namespace

std::string withPlainPunctuation(std::string_view written) {
    std::string plain;
    while (!written.empty()) plain += takePlainForm(written);
    return plain;
}

std::size_t writtenOffset(std::string_view written, std::size_t plainOffset) {
    std::string_view rest = written;
    for (std::size_t passed = 0; passed < plainOffset && !rest.empty();)
        passed += takePlainForm(rest).size();
    return written.size() - rest.size();
}

bool startsWithLongDash(std::string_view written) {
    return written.starts_with(enDash) || written.starts_with(emDash);
}

bool isSeparatorHint(std::string_view line) {
    return line.size() == 4 && lowerCase(line) == "sep=";
}

} // namespace gemline
