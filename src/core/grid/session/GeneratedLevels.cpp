#include "core/grid/session/GeneratedLevels.hpp"

#include "core/system/Date.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <stdexcept>

namespace gemline {

GeneratedLevelId GeneratedLevelId::of(const GridSetup& setup) {
    if (rulesOf(setup.mode).source == BoardSource::Trail) return {setup.mode, setup.level};
    const std::optional<Date> day = setup.seed ? Date::fromNumber(*setup.seed) : today();
    if (!day) throw std::out_of_range("The level of the day needs a date, as yyyymmdd");
    return {setup.mode, day->number};
}

Steps<Level> levelInSteps(GeneratedLevelId id) {
    return rulesOf(id.mode).source == BoardSource::Trail ? expeditionLevelInSteps(id.number)
                                                         : dayLevelInSteps(Date{id.number});
}

int numberInLevelName(std::string_view name) {
    return std::max(parseInteger<int>(name.substr(name.rfind('-') + 1)).value_or(0), 0);
}

} // namespace gemline
