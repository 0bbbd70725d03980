#include "ui/controls/ControlPainter.hpp"

#include "core/system/Platform.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::ui {
namespace {

constexpr float padding = 12;

bool isLight(Look look) {
    return look == Look::Primary || look == Look::Chosen;
}

Paint paintOf(Look look, const Palette& palette) {
    switch (look) {
    case Look::Primary: return theme::primary;
    case Look::Chosen:
        return {palette.accent.towards(theme::pure, 0.7F),
                palette.accent.towards(theme::pure, 0.25F)};
    case Look::Entry: return {theme::pure.faded(0.05F)};
    case Look::Field:
    case Look::Stepper: return {palette.deep};
    default: return {palette.panel.towards(palette.edge, 0.5F), palette.panel};
    }
}

void drawFace(Surface& surface, const Control& control, ControlState state) {
    const Rect rect = control.rect;
    if (control.look == Look::Primary)
        surface.fill(rect.moved({0, 3}), theme::radius, {theme::fire.towards(theme::black, 0.45F)});
    surface.fill(rect, theme::radius, paintOf(control.look, surface.palette));
    if (control.look != Look::Entry) {
        surface.outline(rect, theme::radius, 1,
                        isLight(control.look) ? theme::pure.faded(0.55F) : surface.palette.edge);
    }
    drawState(surface, rect, theme::radius, state);
}

void drawGlyph(Surface& surface, const Control& control, Point centre, Colour ink) {
    if (control.glyph == "previous" || control.glyph == "next") {
        return drawChevron(surface, centre, {control.glyph == "next" ? 1.F : -1.F, 0}, 15, ink);
    }
    drawIcon(surface, "glyph_" + control.glyph, centre, 21, ink);
}

/// A glyph and a text stand together in the middle. A wide button also names its key.
void drawCaption(Surface& surface, const Control& control, Rect inside, Colour ink) {
    if (control.text.empty()) return drawGlyph(surface, control, inside.centre(), ink);
    const float glyphRoom = control.glyph.empty() ? 0 : 28;
    const float room = inside.width - 8;
    const bool isLarge = control.look == Look::Primary && inside.height > 42;
    const TextStyle style = shrunkToFit(surface, control.text, room - glyphRoom,
                                        (isLarge ? theme::large : theme::strong).in(ink));
    const float width = std::min(surface.widthOf(control.text, style) + 1 + glyphRoom, room);
    Rect words = inside.atMost(width, inside.height);
    const std::string keys = control.shortcut ? labelOf(*control.shortcut) : "";
    const TextStyle keyStyle = theme::small.in(ink.faded(0.6F)).right();
    if (words.x - inside.x > surface.widthOf(keys, keyStyle) + padding + 4)
        drawLabel(surface, keys, inside.inset(padding, 0), keyStyle);
    if (glyphRoom > 0) drawGlyph(surface, control, words.cutLeft(21, glyphRoom - 21).centre(), ink);
    drawLabel(surface, control.text, words, style);
}

void drawContents(Surface& surface, const Control& control, ControlState state) {
    const Colour ink = isLight(control.look) ? theme::night : theme::white;
    const Rect inside = control.rect.moved({0, state.pressed ? 1.F : 0});
    if (control.look == Look::Entry)
        return drawLabel(surface, control.text, inside.inset(padding, 0), theme::body);
    if (control.look != Look::Icon) return drawCaption(surface, control, inside, ink);
    Rect stack = inside.atMost(inside.width - 2, 39);
    drawGlyph(surface, control, stack.cutTop(22, 3).centre(), ink);
    drawLabel(surface, control.text, stack, theme::small.in(ink).centred());
}

void drawStepper(Surface& surface, const Control& control) {
    Rect inside = control.rect;
    const Colour ink = theme::white;
    drawChevron(surface, inside.cutLeft(32).centre(), {-1, 0}, 11, ink.faded(0.8F));
    drawChevron(surface, inside.cutRight(32).centre(), {1, 0}, 11, ink.faded(0.8F));
    drawLabel(surface, control.text, inside, theme::strong.in(ink).centred());
}

/// A text too long for its field shows its end, where the typing is.
void drawField(Surface& surface, const Control& control, ControlState state) {
    const Rect inside = control.rect.inset(padding, 0);
    std::string_view shown = control.text;
    while (surface.widthOf(shown, theme::body) > inside.width - 2)
        shown = withoutFirstCharacter(shown);
    const float width = surface.widthOf(shown, theme::body);
    const Rect line = Rect{inside.x, inside.y, width, inside.height}.inset(0, 9);
    if (state.textSelected && !shown.empty())
        surface.fill(line.inset(-2, 0), 3, {theme::focus.faded(0.3F)});
    if (shown.empty()) {
        drawLabel(surface, control.placeholder, inside.inset(4, 0),
                  theme::body.in(theme::muted.faded(0.7F)));
    }
    drawLabel(surface, shown, inside, theme::body);
    if (state.focused)
        surface.fill({line.right() + 1, line.y, 1.5F, line.height}, 0, {theme::focus});
}

void drawActive(Surface& surface, const Control& control, ControlState state) {
    if (!control.enabled) drawWell(surface, control.rect); // Or the scenery would show through it.
    const ScopedTransform dimmed(surface, {.opacity = control.enabled ? 1 : 0.45F});
    drawFace(surface, control, state);
    if (control.look == Look::Stepper) return drawStepper(surface, control);
    if (control.look == Look::Field) return drawField(surface, control, state);
    drawContents(surface, control, state);
}

} // namespace

void drawState(Surface& surface, Rect rect, float radius, ControlState state) {
    if (state.pressed) surface.fill(rect, radius, {theme::black.faded(0.25F)});
    if (state.hovered && !state.pressed) surface.fill(rect, radius, {theme::pure.faded(0.14F)});
    if (!state.focused) return;
    // The dark line parts the ring from a light button.
    surface.outline(rect.inset(-1.5F), radius + 1.5F, 3, theme::night);
    surface.outline(rect.inset(-4), radius + 4, 3, theme::focus);
}

std::string labelOf(KeyPress press) {
    const std::string modifier = platform::usesCommandKey ? "Cmd+" : "Ctrl+";
    return (press.control ? modifier : "") + std::string(nameOf(press.key));
}

void drawControl(Surface& surface, const Control& control, ControlState state) {
    switch (control.look) {
    case Look::Heading: drawLabel(surface, control.text, control.rect, theme::title); break;
    case Look::Label:
        drawLabel(surface, control.text, control.rect, theme::body.in(theme::muted));
        break;
    case Look::Figure: drawLabel(surface, control.text, control.rect, theme::strong); break;
    case Look::Note: drawParagraph(surface, control.text, control.rect, theme::small); break;
    case Look::Warning:
        drawParagraph(surface, control.text, control.rect, theme::small.in(theme::gold));
        break;
    case Look::Card: drawCard(surface, control.rect, 0.94F); break;
    case Look::Tile:
    case Look::Drawing: control.paint(surface, state); break;
    case Look::Area:
    case Look::Hidden: break;
    default: drawActive(surface, control, state);
    }
}

} // namespace gemline::ui
