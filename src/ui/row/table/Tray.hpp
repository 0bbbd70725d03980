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
    static constexpr float plaqueHeight = 36; ///< The blocks' figures hang below it.
    static constexpr float pinHeight = 26;    ///< Pins stand above it.

    Rect rect;
    int slots = rowSlots;

    /// The largest that `room` holds with its plaques.
    static Tray fitting(Rect room, int slots = rowSlots);

    [[nodiscard]] float slot() const { return rect.width / (real(slots) + leftEnd + rightEnd); }
    [[nodiscard]] Point pointAt(float place) const {
        return {rect.x + (place + leftEnd) * slot(), rect.centre().y};
    }
    [[nodiscard]] int nearestGap(float x, int gems) const {
        return std::clamp(static_cast<int>(std::lround((x - pointAt(0).x) / slot())), 0, gems);
    }
    /// Under so many slots from this place.
    [[nodiscard]] Rect plaqueAt(float place, int count) const {
        return Rect{pointAt(place).x, rect.bottom(), real(count) * slot(), plaqueHeight}.inset(1.5F,
                                                                                               0);
    }

    /// With a socket for each slot from `firstEmpty` on.
    void draw(Surface& surface, Seat seat, int firstEmpty) const;
    /// Points at a place from above. `lean` moves the words aside, by so many slots.
    void drawPin(Surface& surface, float place, std::string_view words, Colour colour,
                 float lean = 0) const;

private:
    // In slots. Half a slot more is spare at the left, for the gems to make way into.
    static constexpr float leftEnd = 0.88F;
    static constexpr float rightEnd = 0.42F;
};

/// The two trays, and where the gem in hand waits.
struct TablePlaces {
    PerSeat<Tray> trays{};
    Point pedestal;
};

} // namespace gemline::ui
