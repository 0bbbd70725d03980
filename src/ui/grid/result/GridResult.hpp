#pragma once

#include "core/standing/Badges.hpp"

namespace gemline::ui {

/// How a finished game of Gem Grid went, set against the records that already hold it.
struct GridResult {
    std::string headline;
    std::string detail;
    bool isTriumph = false;
    std::optional<Medal> medal{}; ///< To show; Medal::None is one that was missed.
    std::string emblem{};
    std::vector<Badge> badges{};
};

GridResult resultOf(const GridSession& game, const Records& records);

/// The best score of other games like this one, or 0.
std::int64_t bestOfOthers(const GridSession& game, const Records& records);

} // namespace gemline::ui
