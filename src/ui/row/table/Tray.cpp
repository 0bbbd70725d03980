#include "ui/row/table/Tray.hpp"

#include "core/row/RowText.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/Tiles.hpp"

#include <numbers>

namespace gemline::ui {
namespace {

/// The picture lies flat, three times as wide as high, with ends half as wide as high.
void drawTrayBody(Surface& surface, Seat seat, const Tray& tray) {
    constexpr float end = 1.F / 6;
    const std::string picture =
        seat == Seat::One ? "pictures/tray_one.png" : "pictures/tray_two.png";
    const bool isLying = tray.axis() == Axis::Across;
    const float length = along(tray.axis(), tray.rect.size());
    const float thickness = isLying ? tray.rect.height : tray.rect.width;
    float drawn = 0;
    const auto drawPart = [&](Rect part, float partLength) {
        const Point centre =
            tray.rect.centre() + unitOf(tray.axis()) * (drawn + (partLength - length) / 2);
        surface.picture({picture, part}, Rect::around(centre, partLength, thickness),
                        {.rotation = isLying ? 0 : std::numbers::pi_v<float> / 2});
        drawn += partLength;
    };
    surface.fill(tray.rect.moved({0, 5}), thickness / 5, {theme::black.faded(0.4F)});
    drawPart({0, 0, end, 1}, thickness / 2);
    const int repeats = std::max(
        static_cast<int>(std::lround((length - thickness) / std::max(2 * thickness, 1.F))), 1);
    for (int index = 0; index < repeats; ++index)
        drawPart({end, 0, 1 - 2 * end, 1}, (length - thickness) / real(repeats));
    drawPart({1 - end, 0, end, 1}, thickness / 2);
}

} // namespace

Colour colourOf(const Gem& gem) {
    if (gem.getPower() == GemPower::Wild || gem.getPower() == GemPower::Bomb) return theme::white;
    return colourOf(Tile{nameOf(gem.getType()).front()});
}

Tray Tray::standing(Rect room, TrayPose pose, float gems) {
    constexpr float tightestPacking = 0.3F;
    constexpr float fewestOpen = 6;
    pose == TrayPose::LeftColumn ? room.cutLeft(plaqueWidth) : room.cutRight(plaqueWidth);
    const float open = std::clamp(gems + 2, fewestOpen, real(rowSlots - 1));
    const float packed = rowSlots - 1 - open;
    const float unpacked = open + 1 + leftEnd + rightEnd;
    const float slot =
        std::min(room.height / (unpacked + packed * tightestPacking), room.width / thinnest);
    const float packing =
        packed > 0 && slot > 0 ? std::min((room.height / slot - unpacked) / packed, 1.F) : 1;
    return {room.atMost(slot * thickest, slot * (unpacked + packed * packing)), rowSlots, pose,
            open, packing};
}

Tray Tray::lying(Rect room, int slots) {
    const float lengthInSlots = real(slots) + leftEnd + rightEnd;
    room.cutTop(pinHeight);
    room.cutBottom(plaqueHeight);
    const float slot = std::min(room.width / lengthInSlots, room.height / thinnest);
    return {room.atMost(slot * lengthInSlots, slot * thickest), slots};
}

Rect Tray::plaqueAt(float place, int count) const {
    const bool isLying = pose == TrayPose::Lying;
    const float depth = isLying ? plaqueHeight : plaqueWidth - 2;
    const float outward = ((isLying ? rect.height : rect.width + 4) + depth) / 2;
    return spanAt(place, real(count) * slot() - 3, depth).moved(pinSide() * -outward);
}

/// The last socket holds a cup, since the gem that fills it ends the game.
void Tray::draw(Surface& surface, Seat seat, int firstEmpty) const {
    drawTrayBody(surface, seat, *this);
    for (int index = firstEmpty; index < slots; ++index) {
        const float length = slot() * (distanceTo(real(index + 1)) - distanceTo(real(index)));
        drawDot(surface, pointAt(real(index) + 0.5F), length * 0.62F, theme::black.faded(0.32F));
    }
    if (firstEmpty >= slots || slots != rowSlots) return;
    const Rect last = Rect::square(pointAt(real(slots) - 0.5F), slot() * 0.8F);
    surface.outline(last, last.width / 2, 2, theme::gold);
    drawIcon(surface, "glyph_records", last.centre(), last.width * 0.55F, theme::gold);
}

} // namespace gemline::ui
