#include "ui/row/table/TableWidgets.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"

namespace gemline::ui {

void drawPortrait(Surface& surface, Rect rect, std::string_view portrait, Colour halo) {
    drawGlow(surface, rect.centre(), rect.height * 1.9F, halo);
    drawIcon(surface, portrait, rect.centre(), rect.height);
}

void drawPlayerPlate(Surface& surface, const RowLayout& layout, Seat seat,
                     const PlayerPlate& player) {
    const RowLayout::SeatLayout& place = layout.seats[seat];
    const Colour colour = colourOf(seat);
    drawPortrait(surface, place.portrait.inset(player.isLit ? 0 : 6), player.portrait,
                 colour.faded(player.isLit ? 0.9F : 0));
    drawCard(surface, place.plate);
    if (player.isLit) surface.outline(place.plate, theme::radius + 4, 3, colour);
    Rect plate = place.plate.inset(8, 5);
    drawLabel(surface, player.name, plate.cutTop(22), theme::strong.in(colour).centred());
    drawLabel(surface, grouped(player.score), plate, theme::title.in(theme::gold).centred());
}

void drawSpeech(Surface& surface, const RowLayout& layout, Seat seat, std::string_view remark,
                std::string_view lastMove) {
    if (remark.empty() && lastMove.empty()) return;
    const bool hasBoth = !remark.empty() && !lastMove.empty();
    Rect room = layout.seats[seat].speech;
    const float width = std::min(
        std::max(surface.widthOf(remark, theme::strong), surface.widthOf(lastMove, theme::small)) +
            26,
        room.width);
    Rect rect = (seat == Seat::One ? room.cutLeft(width) : room.cutRight(width))
                    .atMost(width, hasBoth ? 60 : 44);
    // Only what is said looks like speech.
    remark.empty() ? drawCard(surface, rect) : surface.fill(rect, 14, {theme::parchment});
    rect = rect.inset(12, 4);
    if (!remark.empty())
        drawLabel(surface, remark, rect.cutTop(hasBoth ? 20 : rect.height),
                  theme::strong.in(theme::night));
    if (!lastMove.empty())
        drawCentredParagraph(surface, lastMove, rect,
                             theme::small.in(hasBoth ? theme::night : theme::white));
}

void drawHeading(Surface& surface, const RowLayout& layout, std::string_view title,
                 std::string_view facts) {
    drawCard(surface, layout.heading);
    Rect rect = layout.heading.inset(8, 4);
    drawLabel(surface, title, rect.cutTop(24), theme::strong.in(theme::gold).centred());
    drawCentredParagraph(surface, facts, rect, theme::small.centred());
}

void drawPedestal(Surface& surface, Point centre, Colour colour) {
    constexpr float diameter = 82;
    drawDot(surface, centre, diameter, theme::black.faded(0.45F));
    surface.outline(Rect::square(centre, diameter), diameter / 2, 2.5F, colour);
    drawIcon(surface, "glyph_hand", centre, diameter * 0.42F, colour.faded(0.3F));
}

void drawMessage(Surface& surface, Rect rect, const Message& message) {
    const bool isLong = wrapped(surface, message.text, rect.width, theme::body).size() > 2;
    const TextStyle style = isLong ? theme::small.in(theme::white) : theme::body;
    rect = rect.atMost(rect.width, 28 + lineHeight(style) * (isLong ? 3.F : 2.F));
    drawLabel(surface, message.title, rect.cutTop(28), theme::large.in(message.colour));
    drawParagraph(surface, message.text, rect, style);
}

void drawMiddle(Surface& surface, const RowLayout& layout, const Message& message) {
    drawCard(surface, layout.middle);
    drawPedestal(surface, layout.pedestal, message.colour);
    drawMessage(surface, layout.message, message);
}

void drawLead(Surface& surface, Rect rect, const PerSeat<std::int64_t>& scores,
              const PerSeat<std::string>& leadPhrases) {
    constexpr float ballast = 60; // So that the first gem does not fill the bar.
    const std::int64_t lead = scores[Seat::One] - scores[Seat::Two];
    const Seat leader = lead > 0 ? Seat::One : Seat::Two;
    rect = rect.atMost(rect.width, 64).moved({0, -6});
    const std::string words =
        lead == 0 ? "All square" : leadPhrases[leader] + " by " + grouped(std::abs(lead));
    drawCentredParagraph(surface, words, rect.cutTop(42, 2),
                         theme::strong.in(lead == 0 ? theme::muted : colourOf(leader)).centred());
    const Rect bar = rect.atMost(rect.width, 14);
    const float share = (real(scores[Seat::One]) + ballast) /
                        (real(scores[Seat::One] + scores[Seat::Two]) + 2 * ballast);
    Rect rest = bar;
    drawBar(surface, rest.cutLeft(std::clamp(bar.width * share, 15.F, bar.width - 15) - 1, 2), 1,
            theme::seatOne);
    drawBar(surface, rest, 1, theme::seatTwo);
    surface.line(bar.at(0.5F, -0.3F), bar.at(0.5F, 1.3F), 2, theme::white);
}

} // namespace gemline::ui
