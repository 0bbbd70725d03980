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
};

/// Those of assets/badges.json.
const OpenList<Badge>& badges();

/// Those that the records would not prove without this game.
std::vector<Badge> badgesEarnedBy(GameId game, const Records& records);

} // namespace gemline
