#include "ui/journey/Trail.hpp"

#include "core/util/Content.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/motion/Easing.hpp"

#include <nlohmann/json.hpp>

namespace gemline::ui {

static_assert(stopsAMap == expeditionStopsAWorld);

int Trail::pageOf(int level) {
    return (level - 1) / stopsAMap;
}

Range<int> Trail::levelsOn(int page) {
    return {page * stopsAMap + 1, (page + 1) * stopsAMap};
}

const World& Trail::worldAt(int level) const {
    return worldNamed(isEndless() ? expeditionStop(level).world : journeyLevel(level).card.world);
}

bool Trail::isHard(int level) const {
    return isEndless() ? expeditionStop(level).isHard : isHardJourneyLevel(level);
}

Point Trail::placeOf(int level) const {
    static const auto stops = nlohmann::json::parse(contentNamed("maps/stops.json"));
    const auto& stop =
        stops.at(worldAt(level).name).at(static_cast<std::size_t>((level - 1) % stopsAMap));
    return {stop.at(0), stop.at(1)};
}

Point Trail::placeOfRival(int page) const {
    constexpr int directions = 12;
    constexpr float distance = 0.23F; // In heights of the map.
    constexpr Rect onTheMap{0.06F, 0.14F, 0.88F, 0.74F};
    const auto [first, last] = levelsOn(page);
    Point best = placeOf(last);
    float mostRoom = 0;
    for (int direction = 0; direction < directions; ++direction) {
        const Point step = heading(2 * pi * real(direction) / directions) * distance;
        const Point place = placeOf(last) + Point{step.x / mapAspect, step.y};
        float room = onTheMap.contains(place) ? 1 : 0;
        for (int level = first; level < last; ++level) {
            const Point apart = place - placeOf(level);
            room = std::min(room, Point{apart.x * mapAspect, apart.y}.length());
        }
        if (room > mostRoom) best = place;
        mostRoom = std::max(mostRoom, room);
    }
    return best;
}

} // namespace gemline::ui
