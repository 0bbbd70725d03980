#include "ui/widgets/Buttons.hpp"

#include "ui/controls/KeyNames.hpp"

namespace gemline::ui {
namespace {

Colour inkOn(Look look) {
    return look == Look::Primary || look == Look::Chosen ? theme::night : theme::white;
}

Box faceOf(Action action, Look look, Box content) {
    Box box = stack(std::move(content)).atLeast(theme::controlSize, theme::controlSize);
    box.control = {.look = look,
                   .id = std::move(action.id),
                   .press = std::move(action.press),
                   .shortcut = action.shortcut,
                   .enabled = action.enabled};
    return box;
}

} // namespace

Box button(Action action, Look look) {
    const Colour ink = inkOn(look);
    const TextStyle style = (look == Look::Quiet ? theme::body : theme::strong).in(ink).centred();
    Box content = row(theme::gap, glyph(action.glyph, ink), text(action.text, style)).centred();
    return faceOf(std::move(action), look, std::move(content))
        .padded(theme::loose, theme::tight)
        .fitting(TextFit::Width);
}

Box primary(Action action) {
    return button(std::move(action), Look::Primary)
        .atLeast(2.5F * theme::controlSize, theme::controlSize)
        .focused();
}

Box iconButton(Action action, Look look) {
    const Colour ink = inkOn(look);
    Box content =
        column(1, glyph(action.glyph, ink), text(action.text, theme::small.in(ink).centred()))
            .down(Place::Centre);
    return faceOf(std::move(action), look, std::move(content)).padded(2, theme::tight);
}

Box glyphButton(Action action, Look look) {
    Box content = glyph(action.glyph, inkOn(look));
    std::string name = action.text;
    return faceOf(std::move(action), look, std::move(content)).described(std::move(name));
}

Box menuButton(Action action, bool showsKey, Look look) {
    const Colour ink = inkOn(look);
    const std::string key = showsKey && action.shortcut ? keyName(*action.shortcut) : "";
    Box content =
        row(theme::gap, glyph(action.glyph, ink), text(action.text, theme::strong.in(ink)).grown(),
            label(key, theme::small.in(ink.faded(0.6F))));
    return faceOf(std::move(action), look, std::move(content)).padded(theme::loose, theme::tight);
}

Box tile(std::string id, std::function<void()> press, Box box) {
    box.control.look = Look::Tile;
    box.control.press = std::move(press);
    return std::move(box).named(std::move(id)).atLeast(theme::controlSize, theme::controlSize);
}

Box iconBar(Boxes buttons) {
    for (Box& button : buttons) button.growth = 1;
    return row(theme::tight, std::move(buttons)).fitting(TextFit::Width);
}

Box titledPicture(const PictureCard& card, TextStyle style) {
    Box title = stack(label(card.title, style))
                    .padded(theme::gap, theme::tight)
                    .painted([](Surface& surface, Rect rect) {
                        surface.fill(rect, theme::radius,
                                     {theme::shadow.faded(0), theme::shadow.faded(0.85F)});
                    });
    Box status = stack(tag(card.status, theme::gold).across(Place::End))
                     .padded(theme::tight)
                     .onlyIf(!card.status.empty());
    return stack(illustration(card.picture, card.aspect, card.height),
                 column(0, std::move(status), spacer(), std::move(title)));
}

} // namespace gemline::ui
