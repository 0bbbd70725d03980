#include "ui/draw/TextLayout.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/LineBreaks.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::ui {
namespace {

/// A width that layout has divided up and put together again may have lost this much.
constexpr float widthSlack = 0.05F;

Point anchorIn(Rect rect, Align align) {
    return rect.at(shareBefore(align), 0.5F);
}

bool fits(TextMeasurer& measurer, std::string_view text, float width, TextStyle style) {
    return measurer.widthOf(trimmed(text), style) <= width + widthSlack;
}

/// The longest start of `text` that fits, but at least one character.
std::string_view startThatFits(TextMeasurer& measurer, std::string_view text, float width,
                               TextStyle style) {
    if (fits(measurer, text, width, style)) return text;
    const auto upTo = [text](std::string_view rest) {
        return text.substr(0, text.size() - rest.size());
    };
    std::string_view rest = withoutFirstCharacter(text);
    while (!rest.empty() && fits(measurer, upTo(withoutFirstCharacter(rest)), width, style))
        rest = withoutFirstCharacter(rest);
    return upTo(rest);
}

} // namespace

TextStyle shrunkToFit(TextMeasurer& measurer, std::string_view text, float width, TextStyle style) {
    // In a few fixed steps, since every size in use costs a page of glyphs.
    for (const float size : {44.F, 36.F, 30.F, 24.F, 20.F, 17.F, 15.F, 13.F, theme::smallestText}) {
        if (size < style.size && !fits(measurer, text, width, style)) style.size = size;
    }
    return style;
}

void drawLabel(Surface& surface, std::string_view text, Rect rect, TextStyle style) {
    style = shrunkToFit(surface, text, rect.width, style);
    std::string shown(text);
    if (!fits(surface, text, rect.width, style))
        shown = std::string(startThatFits(surface, text, rect.width - style.size, style)) + "…";
    surface.text(shown, anchorIn(rect, style.align), style);
}

std::vector<std::string> wrapped(TextMeasurer& measurer, std::string_view text, float width,
                                 TextStyle style) {
    if (fits(measurer, text, width, style)) return {std::string(trimmed(text))};
    std::vector<std::string> lines;
    for (std::string_view piece : unbreakablePieces(text)) {
        if (!lines.empty() && fits(measurer, lines.back() + std::string(piece), width, style)) {
            lines.back() += piece;
            continue;
        }
        for (; !trimmed(piece).empty(); piece.remove_prefix(lines.back().size()))
            lines.emplace_back(startThatFits(measurer, piece, width, style));
    }
    for (std::string& line : lines) line = std::string(trimmed(line));
    return lines;
}

void drawLines(Surface& surface, const std::vector<std::string>& lines, Rect rect,
               TextStyle style) {
    rect = Rect::around(rect.centre(), rect.width, real(lines.size()) * lineHeight(style));
    for (const std::string& line : lines)
        surface.text(line, anchorIn(rect.cutTop(lineHeight(style)), style.align), style);
}

} // namespace gemline::ui
