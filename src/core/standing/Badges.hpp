#pragma once

#include "core/standing/Medal.hpp"
#include "core/standing/Statistics.hpp"

namespace gemline {

struct Badge {
    std::string title;
    std::string task;
    std::string emblem;
    Medal metal = Medal::Bronze;
    Statistic statistic = Statistic::GridGames;
    std::int64_t target = 1;
    std::string unknownFields{};

    [[nodiscard]] bool isEarned(const Statistics& statistics) const {
        return statistics[statistic] >= target;
    }
    bool operator==(const Badge&) const = default;
};

/// Those of assets/badges.json.
const OpenList<Badge>& badges();

std::vector<Badge> badgesEarned(const Statistics& statistics);
/// Null once all that go by this statistic are earned.
const Badge* nextBadgeFor(Statistic statistic, const Statistics& statistics);

} // namespace gemline
