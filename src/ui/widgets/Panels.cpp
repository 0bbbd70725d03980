#include "ui/widgets/Panels.hpp"

#include "words/Translate.hpp"

namespace gemline::ui {

Box card(Box content, float padding) {
    return stack(std::move(content))
        .padded(padding)
        .rounded(theme::radius + 4)
        .painted([](Surface& surface, Rect rect) { drawCard(surface, rect, 0.93F); });
}

Box well(Box content, float padding) {
    return stack(std::move(content)).padded(padding).painted(drawWell);
}

Box parchment(Box content) {
    return stack(std::move(content))
        .padded(theme::gap, theme::tight + 2)
        .painted([](Surface& surface, Rect rect) {
            surface.fill(rect, theme::radius + 4,
                         {theme::parchment, theme::gold.towards(theme::white, 0.6F)});
        });
}

Box outlined(Box box, Colour colour, float thickness) {
    box.control.paint = [below = std::move(box.control.paint), radius = box.control.radius, colour,
                         thickness](Surface& surface, Rect rect, ControlState state) {
        if (below) below(surface, rect, state);
        if (colour.alpha > 0) surface.outline(rect, radius, thickness, colour);
    };
    return box;
}

Box tag(std::string words, Colour colour) {
    const bool isWanted = !words.empty();
    return stack(
               text(std::move(words), {theme::small.size, theme::night, Face::Bold, Align::Centre}))
        .padded(theme::gap, 2)
        .centred()
        .painted([colour](Surface& surface, Rect rect) { surface.fill(rect, 11, {colour}); })
        .onlyIf(isWanted);
}

Box progressBar(float fraction, Colour colour) {
    return drawing([fraction, colour](Surface& surface, Rect rect) {
               drawBar(surface, rect, fraction, colour);
           })
        .fixedHeight(theme::gap);
}

Box icon(std::string name, float size, Colour tint) {
    return drawing([name = std::move(name), tint](Surface& surface, Rect rect) {
               drawIcon(surface, name, rect.centre(), rect.fitted(1).width, tint);
           })
        .sized({size, size});
}

Box glyph(std::string_view name, Colour colour, float size) {
    return icon("glyph_" + std::string(name), size, colour).onlyIf(!name.empty());
}

Box medal(Medal metal, std::string emblem, float size) {
    return drawing([metal, emblem = std::move(emblem)](Surface& surface, Rect rect) {
               drawMedal(surface, metal, emblem, rect.centre(), rect.fitted(1).width);
           })
        .sized({size, size});
}

Box illustration(std::string name, float aspect, Extent height) {
    return drawing([name = std::move(name), aspect](Surface& surface, Rect rect) {
               drawIllustration(surface, name, aspect, rect, theme::radius);
           })
        .tall(height.least, height.natural);
}

Box nameLabel(std::string name, TextStyle style) {
    return label(std::move(name), style).wide(theme::controlSize, 2 * theme::controlSize);
}

Box heading(std::string_view glyphName, std::string words) {
    return row(theme::gap, glyph(glyphName, theme::gold),
               text(std::move(words), theme::strong.in(theme::gold)).grown());
}

Box figure(std::string value, std::string caption, Colour colour) {
    std::string spoken = spokenList({caption, value});
    return column(0, label(std::move(value), theme::figure.in(colour).centred()),
                  text(std::move(caption), theme::small.centred()))
        .described(std::move(spoken));
}

} // namespace gemline::ui
