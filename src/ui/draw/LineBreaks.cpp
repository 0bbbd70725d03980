#include "ui/draw/LineBreaks.hpp"

#include "core/util/Text.hpp"

namespace gemline::ui {
namespace {

// The strict rules of Japanese typesetting, which cover those of Chinese.
constexpr std::u32string_view neverFirst =
    U"、。，．：；！？）」』】》〉”’…‥・ー〜～％々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"
    U"ヵヶ,.:;!?)%\u00a0";
constexpr std::u32string_view neverLast = U"（「『【《〈“‘(+−×<>\u00a0";

bool isSetWithoutSpaces(char32_t character) {
    return (character >= 0x3000 && character <= 0x9FFF) ||
           (character >= 0xFF00 && character <= 0xFFEF);
}

bool isKatakana(char32_t character) {
    return character >= 0x30A1 && character <= 0x30FC && character != U'・';
}

bool isDigit(char32_t character) {
    return character >= '0' && character <= '9';
}

bool mayBreakBetween(char32_t before, char32_t after) {
    if (after == ' ') return false;
    if (before == ' ') return true;
    if (neverFirst.find(after) != std::u32string_view::npos ||
        neverLast.find(before) != std::u32string_view::npos)
        return false;
    // A number stays with its counter, and a borrowed word whole.
    if (isDigit(before) || (isKatakana(before) && isKatakana(after))) return false;
    return (before == '-' && !isDigit(after)) || isSetWithoutSpaces(before) ||
           isSetWithoutSpaces(after);
}

} // namespace

std::vector<std::string_view> unbreakablePieces(std::string_view utf8) {
    std::vector<std::string_view> pieces;
    std::string_view rest = utf8;
    char32_t before = 0;
    for (const char32_t character : codePointsOf(utf8)) {
        if (before != 0 && mayBreakBetween(before, character)) {
            pieces.push_back(utf8.substr(0, utf8.size() - rest.size()));
            utf8 = rest;
        }
        rest = withoutFirstCharacter(rest);
        before = character;
    }
    if (utf8.empty()) return pieces;
    // One character and its full stop would look lost on a line of their own.
    const bool isLone =
        pieces.size() > 2 && characterCount(utf8) <= 2 && isSetWithoutSpaces(before);
    if (!isLone) pieces.emplace_back(utf8.substr(0, 0));
    pieces.back() = {pieces.back().data(), pieces.back().size() + utf8.size()};
    return pieces;
}

} // namespace gemline::ui
