#include "core/grid/session/Journey.hpp"

#include "core/grid/text/LevelFile.hpp"
#include "core/util/Content.hpp"
#include "core/util/Lines.hpp"

#include <fmt/format.h>

namespace gemline {

const std::vector<Level>& journey() {
    static const std::vector<Level> levels = [] {
        std::vector<Level> all;
        for (Lines names(contentNamed("levels/journey.list"), whitespace);
             const auto name = names.next();) {
            const std::string file = fmt::format("levels/{}.txt", *name);
            all.push_back(parseLevel(contentNamed(file), file));
        }
        return all;
    }();
    return levels;
}

const Level& journeyLevel(int number) {
    if (number >= 1 && number <= journeyLength()) return journey().begin()[number - 1];
    throw std::out_of_range(fmt::format("The levels are numbered 1 to {}", journeyLength()));
}

bool isHardJourneyLevel(int number) {
    for (Lines names(contentNamed("levels/hard.list"), whitespace);
         const auto name = names.next();) {
        if (name == journeyLevel(number).card.name) return true;
    }
    return false;
}

int journeyNumberOf(std::string_view name) {
    const auto found = std::ranges::find(
        journey(), name, [](const Level& level) -> std::string_view { return level.card.name; });
    return found == journey().end() ? 0 : static_cast<int>(found - journey().begin()) + 1;
}

int journeyLevelAfter(std::string_view world) {
    for (int number = 1; number < journeyLength(); ++number) {
        if (endsAWorld(number) && journeyLevel(number).card.world == world) return number + 1;
    }
    return journeyLength();
}

} // namespace gemline
