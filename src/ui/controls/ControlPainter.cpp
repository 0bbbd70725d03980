#include "ui/controls/ControlPainter.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"

namespace gemline::ui {
namespace {

Paint paintOf(Look look, const Palette& palette) {
    switch (look) {
    case Look::Primary: return theme::primary;
    case Look::Chosen:
        return {palette.accent.towards(theme::pure, 0.7F),
                palette.accent.towards(theme::pure, 0.25F)};
    case Look::Quiet: return {palette.deep.faded(0.85F)};
    case Look::Field:
    case Look::Stepper: return {palette.deep};
    default: return {palette.panel.towards(palette.edge, 0.5F), palette.panel};
    }
}

void drawFace(Surface& surface, const Control& control) {
    const Rect rect = control.rect;
    if (control.look == Look::Primary)
        surface.fill(rect.moved({0, 3}), control.radius,
                     {theme::fire.towards(theme::black, 0.45F)});
    surface.fill(rect, control.radius, paintOf(control.look, surface.palette));
    const bool isLight = control.look == Look::Primary || control.look == Look::Chosen;
    const Colour edge = isLight ? theme::pure.faded(0.55F) : surface.palette.edge;
    surface.outline(rect, control.radius, 1, edge.faded(control.look == Look::Quiet ? 0.45F : 1));
}

/// A text too long for its field shows its end, where the typing is.
void drawFieldText(Surface& surface, const Control& field, ControlState state) {
    const Rect inside = field.rect.inset(theme::loose, 0);
    std::string_view shown = field.text;
    while (!shown.empty() && surface.widthOf(shown, field.style) > inside.width - 2)
        shown = withoutFirstCharacter(shown);
    const Rect line =
        Rect{inside.x, inside.y, surface.widthOf(shown, field.style), inside.height}.inset(0, 9);
    if (state.textSelected && !shown.empty())
        surface.fill(line.inset(-2, 0), 3, {theme::focus.faded(0.3F)});
    if (shown.empty())
        drawLabel(surface, field.placeholder, inside.inset(4, 0),
                  field.style.in(theme::muted.faded(0.7F)));
    drawLabel(surface, shown, inside, field.style);
    if (state.focused)
        surface.fill({line.right() + 1, line.y, 1.5F, line.height}, 0, {theme::focus});
}

void drawBody(Surface& surface, const Control& control, ControlState state) {
    using enum Look;
    const bool hasFace =
        std::ranges::count(std::array{Button, Primary, Chosen, Quiet, Stepper, Field},
                           control.look) > 0;
    if (hasFace && !control.enabled)
        surface.fill(control.rect, control.radius,
                     {surface.palette.deep}); // Or the scenery would show through.
    const ScopedTransform faded(surface, {.opacity = control.opacity});
    if (hasFace) drawFace(surface, control);
    if (control.look == Text) drawLines(surface, control.lines, control.rect, control.style);
    if (control.look == Label) drawLabel(surface, control.text, control.rect, control.style);
    if (control.look == Field) drawFieldText(surface, control, state);
    if (control.paint) control.paint(surface, control.rect, state);
}

void drawMarks(Surface& surface, const Control& control, ControlState state) {
    const Rect rect = control.rect;
    const float radius = control.radius;
    if (control.look != Look::Slider && state.hovered)
        surface.fill(rect, radius,
                     {state.pressed ? theme::black.faded(0.25F) : theme::pure.faded(0.12F)});
    if (!state.focused) return;
    // The dark line parts the ring from a light button.
    surface.outline(rect.inset(-1.5F), radius + 1.5F, 3, theme::night);
    surface.outline(rect.inset(-4), radius + 4, 3, theme::focus);
}

/// Each change of clip ends a batch of drawing, so it is changed only between lists.
void drawInViewports(Surface& surface, const Controls& controls,
                     const std::function<void(const Control&)>& draw) {
    std::string_view list;
    std::optional<ScopedClip> confined;
    for (const Control& control : controls) {
        if (!control.isInView()) continue;
        const std::string_view own = control.viewport ? control.viewport->list : std::string_view();
        if (std::exchange(list, own) != own) confined.reset();
        if (control.viewport && !confined) confined.emplace(surface, control.viewport->rect);
        draw(control);
    }
}

} // namespace

void drawControls(Surface& surface, const Controls& controls,
                  const std::function<ControlState(const Control&)>& stateOf) {
    const auto state = [&](const Control& control) {
        return stateOf && control.takesFocus() ? stateOf(control) : ControlState{};
    };
    drawInViewports(surface, controls,
                    [&](const Control& control) { drawBody(surface, control, state(control)); });
    drawInViewports(surface, controls, [&](const Control& control) {
        if (control.look != Look::Area) drawMarks(surface, control, state(control));
    });
}

} // namespace gemline::ui
