#include "ui/row/table/TableWidgets.hpp"

#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

Box pedestal(float diameter, Colour colour) {
    return drawing([colour](Surface& surface, Rect rect) {
               drawDot(surface, rect.centre(), rect.width, theme::black.faded(0.45F));
               surface.outline(rect, rect.width / 2, 2.5F, colour);
               drawIcon(surface, "glyph_hand", rect.centre(), rect.width * 0.42F,
                        colour.faded(0.3F));
           })
        .named("pedestal")
        .sized({diameter, diameter});
}

} // namespace

Box plateBox(Shape shape, Seat seat, const PlayerPlate& player) {
    const bool isWide = shape == Shape::Wide;
    const Colour lit = colourOf(seat).faded(player.isLit ? 1 : 0);
    const float side = isWide ? theme::portraitSize - theme::gap
                              : theme::iconSize - (shape == Shape::Sideways ? theme::gap : 0);
    Box portrait = portraitBox(player.portrait, lit.faded(0.9F)).sized({side, side});
    Box words = column(0,
                       nameLabel(player.name,
                                 (isWide ? theme::strong : theme::strong.sized(theme::small.size))
                                     .in(colourOf(seat))
                                     .centred()),
                       nameLabel(grouped(player.score),
                                 (isWide ? theme::title : theme::figure).in(theme::gold).centred()))
                    .down(Place::Centre)
                    .grown();
    if (!isWide)
        return outlined(card(row(0, std::move(portrait), std::move(words))).padded(theme::tight, 1),
                        lit)
            .fitting();
    Boxes parts =
        boxesOf(std::move(portrait), outlined(card(std::move(words), theme::tight), lit, 3)
                                         .fitting()
                                         .fixedWidth(148)
                                         .down(Place::Centre));
    if (seat == Seat::Two) std::ranges::reverse(parts);
    return row(theme::tight, std::move(parts));
}

Box tableHeading(Shape shape, std::string title, std::string facts) {
    const bool isWide = shape == Shape::Wide;
    const bool isInABar = shape == Shape::Sideways || shape == Shape::Small;
    const TextStyle style = (isWide ? theme::strong : theme::small).in(theme::gold).centred();
    return card(column(0, text(std::move(title), style),
                       text(std::move(facts), theme::small.centred()))
                    .down(Place::Centre))
        .padded(theme::gap, isInABar ? 0 : theme::gap)
        .fitting();
}

Box leadBox(const PerSeat<std::int64_t>& scores, std::string words) {
    constexpr float ballast = 60; // So that the first gem does not fill the bar.
    const std::int64_t lead = scores[Seat::One] - scores[Seat::Two];
    const float share = (real(scores[Seat::One]) + ballast) /
                        (real(scores[Seat::One] + scores[Seat::Two]) + 2 * ballast);
    const auto paint = [share](Surface& surface, Rect bar) {
        Rect rest = bar;
        drawBar(surface,
                rest.cutLeft(std::min(std::max(bar.width * share, 15.F), bar.width - 15) - 1, 2), 1,
                theme::seatOne);
        drawBar(surface, rest, 1, theme::seatTwo);
        surface.line(bar.at(0.5F, -0.3F), bar.at(0.5F, 1.3F), 2, theme::white);
    };
    const Colour colour = lead == 0 ? theme::muted : colourOf(lead > 0 ? Seat::One : Seat::Two);
    return column(theme::gap, text(std::move(words), theme::strong.in(colour).centred()),
                  drawing(paint).fixedHeight(14))
        .fitting()
        .fixedWidth(168)
        .down(Place::Centre);
}

Box messageCard(Shape shape, const TableMessage& message, Box aside, Box below) {
    const bool isWide = shape == Shape::Wide;
    Box words =
        column(2, text(message.title, (isWide ? theme::large : theme::strong).in(message.colour)),
               text(message.text), std::move(below))
            .live();
    return card(row(isWide ? theme::loose : theme::gap, pedestal(isWide ? 82 : 48, message.colour),
                    list("message", stack(std::move(words).down(Place::Centre)).fitting())
                        .about(message.title + message.text)
                        .grown(),
                    std::move(aside)))
        .padded(isWide ? theme::loose : theme::gap, theme::tight);
}

} // namespace gemline::ui
