#include "ui/controls/ControlPainter.hpp"

#include "core/Text.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"

namespace gemline::ui {
namespace {

constexpr float padding = 12;

Paint faceOf(Look look) {
    switch (look) {
    case Look::Primary: return theme::primary;
    case Look::Chosen: return theme::chosen;
    case Look::Entry: return {theme::pure.faded(0.03F)};
    case Look::Field:
    case Look::Stepper: return {theme::well};
    default: return theme::raised;
    }
}

float opacityOf(const Control& control) {
    return control.enabled ? 1 : 0.38F;
}

void drawFace(Surface& surface, const Control& control, ControlState state) {
    const Paint face = faceOf(control.look);
    const float opacity = opacityOf(control);
    surface.fill(control.rect, theme::radius,
                 {face.top.faded(opacity), face.bottom.faded(opacity)});
    if (control.look == Look::Field || control.look == Look::Stepper) {
        surface.outline(control.rect, theme::radius, 1, theme::edge.faded(opacity));
    }
    if (state.pressed) surface.fill(control.rect, theme::radius, {theme::black.faded(0.25F)});
    if (state.hovered && !state.pressed)
        surface.fill(control.rect, theme::radius, {theme::pure.faded(0.14F)});
    if (state.focused) surface.outline(control.rect.inset(-3), theme::radius + 3, 2, theme::focus);
}

void drawCaption(Surface& surface, const Control& control, ControlState state) {
    const bool onLight = control.look == Look::Primary || control.look == Look::Chosen;
    const Colour ink = (onLight ? theme::night : theme::white).faded(opacityOf(control));
    Rect inside =
        control.rect.inset(control.shortcut || control.look == Look::Entry ? padding : 4, 0);
    inside.y += state.pressed ? 1 : 0;
    if (control.look == Look::Entry) return drawLabel(surface, control.text, inside, theme::body);
    if (!control.shortcut)
        return drawLabel(surface, control.text, inside, theme::strong.in(ink).centred());

    const std::string keys =
        (control.shortcut->control ? "Ctrl+" : "") + std::string(nameOf(control.shortcut->key));
    const TextStyle keyStyle = theme::small.in(ink.faded(0.62F)).right();
    drawLabel(surface, keys, inside.cutRight(surface.widthOf(keys, keyStyle) + 1, 4), keyStyle);
    drawLabel(surface, control.text, inside, theme::strong.in(ink));
}

void drawStepper(Surface& surface, const Control& control) {
    Rect inside = control.rect;
    const Colour ink = theme::white.faded(opacityOf(control));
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
                  theme::body.in(theme::muted.faded(0.7F * opacityOf(control))));
    }
    drawLabel(surface, shown, inside, theme::body.in(theme::white.faded(opacityOf(control))));
    if (state.focused)
        surface.fill({line.right() + 1, line.y, 1.5F, line.height}, 0, {theme::focus});
}

void drawActive(Surface& surface, const Control& control, ControlState state) {
    drawFace(surface, control, state);
    if (control.look == Look::Stepper) return drawStepper(surface, control);
    if (control.look == Look::Field) return drawField(surface, control, state);
    drawCaption(surface, control, state);
}

} // namespace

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
    case Look::Card: drawCard(surface, control.rect); break;
    case Look::Area:
    case Look::Hidden: break;
    default: drawActive(surface, control, state);
    }
}

} // namespace gemline::ui
