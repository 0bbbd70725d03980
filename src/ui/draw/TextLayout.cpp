#include "ui/draw/TextLayout.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace gemline::ui {
namespace {

Point anchorIn(Rect rect, Align align) {
    if (align == Align::Centre) return rect.centre();
    return {align == Align::Left ? rect.x : rect.right(), rect.centre().y};
}

/// The longest start of `text` that fits, but at least one character.
std::string startThatFits(Surface& surface, std::string_view text, float width, TextStyle style) {
    std::string start(text);
    while (characterCount(start) > 1 && surface.widthOf(start, style) > width) {
        removeLastCharacter(start);
    }
    return start;
}

} // namespace

TextStyle shrunkToFit(Surface& surface, std::string_view text, float width, TextStyle style) {
    // In a few fixed steps, since every size in use costs a page of glyphs.
    constexpr float smallest = 13;
    for (const float size : {36.F, 24.F, 20.F, 15.F, smallest}) {
        if (size < style.size && surface.widthOf(text, style) > width) style.size = size;
    }
    return style;
}

void drawLabel(Surface& surface, std::string_view text, Rect rect, TextStyle style) {
    style = shrunkToFit(surface, text, rect.width, style);
    std::string shown(text);
    if (surface.widthOf(text, style) > rect.width) {
        shown = startThatFits(surface, text, rect.width - style.size, style) + "…";
    }
    surface.text(shown, anchorIn(rect, style.align), style);
}

std::vector<std::string> wrapped(Surface& surface, std::string_view text, float width,
                                 TextStyle style) {
    std::vector<std::string> lines;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        if (!lines.empty() &&
            surface.widthOf(lines.back() + ' ' + std::string(word), style) <= width) {
            lines.back().append(" ").append(word);
            continue;
        }
        for (; !word.empty(); word.remove_prefix(lines.back().size())) {
            lines.push_back(startThatFits(surface, word, width, style));
        }
    }
    return lines;
}

float paragraphHeight(Surface& surface, std::string_view text, float width, TextStyle style) {
    return real(wrapped(surface, text, width, style).size()) * lineHeight(style);
}

float drawParagraph(Surface& surface, std::string_view text, Rect rect, TextStyle style) {
    const float top = rect.y;
    for (const std::string& line : wrapped(surface, text, rect.width, style)) {
        surface.text(line, anchorIn(rect.cutTop(lineHeight(style)), style.align), style);
    }
    return rect.y - top;
}

void drawCentredParagraph(Surface& surface, std::string_view text, Rect rect, TextStyle style) {
    const float height = paragraphHeight(surface, text, rect.width, style);
    drawParagraph(surface, text, Rect::around(rect.centre(), rect.width, height), style);
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(std::abs(number));
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return fmt::format("{}{}", number < 0 ? "−" : "", digits);
}

std::string withSign(std::int64_t number) {
    return fmt::format("{}{}", number < 0 ? "" : "+", grouped(number));
}

} // namespace gemline::ui
