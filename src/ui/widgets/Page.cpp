#include "ui/widgets/Page.hpp"

#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

/// Upright they fill the width, the main one a line of its own if need be.
Box footerOf(Shape shape, Boxes actions) {
    if (actions.empty()) return nothing();
    if (shape != Shape::Upright)
        return row(theme::gap, std::move(actions)).across(Place::End).fitting(TextFit::Width);
    for (Box& action : actions) action.growth = action.control.look == Look::Primary ? 2 : 1;
    return wrap(theme::gap, std::move(actions));
}

} // namespace

Box pageIn(Shape shape, Page page, std::function<void()> back) {
    const bool isWide = shape == Shape::Wide;
    const float spacing = isWide ? theme::loose : theme::gap;
    Box footer = footerOf(shape, std::move(page.actions));
    // On its side a phone has width to spare and no height, so the buttons join the heading.
    Box besideTitle = shape == Shape::Sideways ? std::exchange(footer, nothing()) : nothing();
    Box header = row(theme::gap, backButton(std::move(back)),
                     (page.isTitleAName ? nameLabel : label)(std::move(page.title),
                                                             isWide ? theme::title : theme::figure)
                         .grown(),
                     std::move(page.aside), std::move(besideTitle))
                     .fitting(TextFit::Width);
    Box body = rowIf(shape != Shape::Upright, spacing, std::move(page.tabs),
                     list("page", std::move(page.body)).about(std::move(page.subject)).grown());
    Box sheet = card(column(spacing, std::move(header), std::move(page.pinned),
                            std::move(body).grown(), std::move(footer)),
                     spacing);
    return stack(
               std::move(sheet)
                   .widthAtMost(shape == Shape::Sideways ? std::max(page.width, 720.F) : page.width)
                   .heightAtMost(isWide ? 720 : 1000)
                   .down(page.fillsHeight ? Place::Fill : Place::Centre))
        .padded(marginIn(shape));
}

Box backButton(std::function<void()> back) {
    return glyphButton({"back", tr("Back"), "back", std::move(back), KeyPress{Key::Escape}})
        .down(Place::Centre);
}

float marginIn(Shape shape) {
    return shape == Shape::Wide ? theme::loose : theme::tight;
}

} // namespace gemline::ui
