#pragma once

#include "core/row/RowSession.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::ui {

constexpr Colour colourOf(Seat seat) {
    return seat == Seat::One ? theme::seatOne : theme::seatTwo;
}

/// The colour of a gem's block and of its sparks.
Colour colourOf(const Gem& gem);

/// Where a row's slots are. Places along it are counted in slots: gap `i` is at `i`, and the gem
/// with index `i` is centred at `i + 0.5`.
struct Tray {
    Rect rect;

    static Tray fitting(Rect rect, int) { return {rect}; }
    /// Half a slot is spare at the left, for the gems to make way into.
    [[nodiscard]] float slot() const { return rect.width / (rowSlots + 0.75F); }
    [[nodiscard]] Point pointAt(float place) const {
        return {rect.x + (place + 0.55F) * slot(), rect.centre().y};
    }
    [[nodiscard]] int nearestGap(float x, int gems) const {
        return std::clamp(static_cast<int>(std::lround((x - pointAt(0).x) / slot())), 0, gems);
    }

    /// The well, with a socket for each slot from `firstEmpty` on.
    void draw(Surface& surface, int firstEmpty) const;
};

/// A card with a player's name and score along its top.
void drawSeatCard(Surface& surface, Rect card, Seat seat, std::string_view name, std::int64_t score,
                  bool isLit);

} // namespace gemline::ui
