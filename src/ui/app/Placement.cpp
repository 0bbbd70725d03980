#include "ui/app/Placement.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace gemline::ui {
namespace {

int keptWithin(int wanted, int start, int spare) {
    return std::clamp(wanted, start, start + std::max(spare, 0));
}

} // namespace

PixelBox overlapOf(PixelBox one, PixelBox other) {
    const WindowCorner corner{std::max(one.corner.x, other.corner.x),
                              std::max(one.corner.y, other.corner.y)};
    const int right = std::min(one.corner.x + one.size.width, other.corner.x + other.size.width);
    const int bottom = std::min(one.corner.y + one.size.height, other.corner.y + other.size.height);
    if (right <= corner.x || bottom <= corner.y) return {};
    return {corner, {right - corner.x, bottom - corner.y}};
}

WindowSize firstSizeIn(PixelBox room) {
    constexpr int usualRoomHeight = 1000;
    constexpr int mostPercent = 92;
    const int quarters = std::max(room.size.height * 4 / usualRoomHeight, 4);
    return shrunkTo(
        {usualWindow.width * quarters / 4, usualWindow.height * quarters / 4},
        {{}, {room.size.width * mostPercent / 100, room.size.height * mostPercent / 100}});
}

PixelBox workAreaFor(PixelBox box, WorkAreas rooms) {
    return std::ranges::max(rooms, {}, [box](PixelBox room) {
        const WindowSize shared = overlapOf(box, room).size;
        return std::int64_t{shared.width} * shared.height;
    });
}

WindowSize shrunkTo(WindowSize size, PixelBox room) {
    return {windowWidths.clamp(std::min(size.width, room.size.width)),
            windowHeights.clamp(std::min(size.height, room.size.height))};
}

PixelBox placedIn(PixelBox room, WindowSize size, std::optional<WindowCorner> corner) {
    const WindowCorner middle{room.corner.x + (room.size.width - size.width) / 2,
                              room.corner.y + (room.size.height - size.height) / 2};
    const WindowCorner wanted = corner.value_or(middle);
    return {{keptWithin(wanted.x, room.corner.x, room.size.width - size.width),
             keptWithin(wanted.y, room.corner.y, room.size.height - size.height)},
            size};
}

void PlacementWatch::expect(Placement placement) {
    known_ = latest_ = placement;
}

std::optional<Placement> PlacementWatch::advance(float seconds, std::optional<Placement> now) {
    constexpr float settlingSeconds = 0.3F;
    if (!now) return std::nullopt;
    if (now->isMaximised) now->box = known_.box;
    age_ = std::exchange(latest_, *now) == *now ? age_ + seconds : 0;
    return age_ < settlingSeconds ? std::nullopt : takeLatest();
}

std::optional<Placement> PlacementWatch::takeLatest() {
    if (std::exchange(known_, latest_) == latest_) return std::nullopt;
    return latest_;
}

} // namespace gemline::ui
