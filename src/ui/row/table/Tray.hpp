#pragma once

#include "core/row/RowSession.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/players/PlayerWidgets.hpp"

namespace gemline::ui {

/// The colour of a gem's block and of its sparks.
Colour colourOf(const Gem& gem);

/// On an upright screen the rows stand as columns, with their plaques outside and pins between.
enum class TrayPose : std::uint8_t { Lying, LeftColumn, RightColumn };

/// Where a row's slots are. Places along it are counted in slots: gap `i` is at `i`, and the gem
/// with index `i` is centred at `i + 0.5`.
struct Tray {
    static constexpr float plaqueHeight = 34; ///< The blocks' figures hang below a lying tray,
    static constexpr float plaqueWidth = 54;  ///< and stand beside a column.
    static constexpr float pinHeight = 20;    ///< Above a lying tray.
    // In slots. Half a slot more is spare at the start, for the gems to make way into.
    static constexpr float thinnest = 1.25F;
    static constexpr float thickest = 1.58F;
    static constexpr float leftEnd = 0.88F;
    static constexpr float rightEnd = 0.42F;

    Rect rect;
    int slots = rowSlots;
    TrayPose pose = TrayPose::Lying;
    /// A column is short, so its gems are made larger by packing the empty slots between these and
    /// the last, each into this share of a slot.
    float openSlots = rowSlots;
    float packing = 1;

    /// The largest that `room` holds with its plaques and pins.
    static Tray lying(Rect room, int slots = rowSlots);
    /// The same for a column, with room for a row of so many gems to grow.
    static Tray standing(Rect room, TrayPose pose, float gems);

    /// From the first gap to a place, in open slots.
    [[nodiscard]] float distanceTo(float place) const {
        const float packed = std::min(place, real(slots - 1)) - openSlots;
        return place - (1 - packing) * std::max(packed, 0.F);
    }

    [[nodiscard]] Axis axis() const { return pose == TrayPose::Lying ? Axis::Across : Axis::Down; }
    [[nodiscard]] Point pinSide() const {
        return pose == TrayPose::Lying ? Point{0, -1}
                                       : Point{pose == TrayPose::LeftColumn ? 1.F : -1.F, 0};
    }
    [[nodiscard]] float slot() const {
        return along(axis(), rect.size()) / (distanceTo(real(slots)) + leftEnd + rightEnd);
    }
    [[nodiscard]] Point pointAt(float place) const {
        return rect.centre() + unitOf(axis()) * ((distanceTo(place) + leftEnd) * slot() -
                                                 along(axis(), rect.size()) / 2);
    }
    /// Centred on a place, so long along the tray and so thick.
    [[nodiscard]] Rect spanAt(float place, float length, float thickness) const {
        return axis() == Axis::Across ? Rect::around(pointAt(place), length, thickness)
                                      : Rect::around(pointAt(place), thickness, length);
    }
    /// Where a pointer aims at it.
    [[nodiscard]] Rect reach() const {
        return axis() == Axis::Across ? rect.inset(0, -14) : rect.inset(-28, 0);
    }
    [[nodiscard]] int nearestGap(Point point, int gems) const {
        return std::clamp(static_cast<int>(std::lround(along(axis(), point - pointAt(0)) / slot())),
                          0, gems);
    }
    /// About where a pin's words stand.
    [[nodiscard]] Rect pinAt(float place) const {
        constexpr Point size{96, 32};
        return Rect::around(pointAt(place) + pinSide() *
                                                 (axis() == Axis::Across ? rect.height + size.y
                                                                         : rect.width + size.x) *
                                                 0.5F,
                            size.x, size.y);
    }
    /// Beside so many slots about this place.
    [[nodiscard]] Rect plaqueAt(float place, int count) const;

    /// With a socket for each slot from `firstEmpty` on.
    void draw(Surface& surface, Seat seat, int firstEmpty) const;
};

/// The two trays, and where the gem in hand waits.
struct TablePlaces {
    PerSeat<Tray> trays{};
    Rect pedestal;
};

} // namespace gemline::ui
