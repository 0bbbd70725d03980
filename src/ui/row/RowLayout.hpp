#pragma once

#include "ui/draw/Theme.hpp"
#include "ui/row/Tray.hpp"

namespace gemline::ui {

/// Seat one's card, the table between the players, then seat two's card.
struct RowLayout {
    Rect heading;
    PerSeat<Rect> cards{};
    PerSeat<Tray> trays{};
    Rect table;
    Rect buttons;

    explicit RowLayout(Rect area) {
        area = area.inset(theme::margin).atMost(1180, 760);
        heading = area.cutTop(26, theme::gap);
        buttons = area.cutBottom(theme::controlHeight, 14);
        const float trayHeight = Tray{area}.slot() + 16;
        const float cardHeight = trayHeight + 112;
        cards = {{area.cutTop(cardHeight, 6), area.cutBottom(cardHeight, 6)}};
        table = area;
        for (const Seat seat : bothSeats) {
            trays[seat] = {
                {cards[seat].x + 8, cards[seat].y + 62, cards[seat].width - 16, trayHeight}};
        }
    }

    /// Where the gem in hand waits.
    [[nodiscard]] Point pedestal() const { return {table.centre().x - 190, table.centre().y}; }
};

} // namespace gemline::ui
