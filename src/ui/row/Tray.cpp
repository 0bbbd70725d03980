#include "ui/row/Tray.hpp"

#include "core/row/RowText.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/draw/Typeset.hpp"

namespace gemline::ui {

Colour colourOf(const Gem& gem) {
    if (gem.getPower() == GemPower::Wild || gem.getPower() == GemPower::Bomb) return theme::white;
    return colourOf(Tile{nameOf(gem.getType()).front()});
}

void Tray::draw(Surface& surface, int firstEmpty) const {
    surface.fill(rect, theme::radius, {theme::well});
    for (int index = firstEmpty; index < rowSlots; ++index) {
        const Rect socket = Rect::around(pointAt(real(index) + 0.5F), slot() * 0.6F, slot() * 0.6F);
        surface.fill(socket, socket.width / 2, {theme::white.faded(0.1F)});
        // Filling the last one ends the game.
        if (index == rowSlots - 1)
            surface.outline(socket, socket.width / 2, 1.5F, theme::gold.faded(0.55F));
    }
}

void drawSeatCard(Surface& surface, Rect card, Seat seat, std::string_view name, std::int64_t score,
                  bool isLit) {
    drawCard(surface, card);
    if (isLit) surface.outline(card, theme::radius + 2, 2, colourOf(seat));
    Rect header = card.inset(16, 6).cutTop(38);
    drawLabel(surface, grouped(score), header.cutRight(160), theme::title.in(theme::gold).right());
    drawLabel(surface, name, header, theme::large.in(colourOf(seat)));
}

} // namespace gemline::ui
