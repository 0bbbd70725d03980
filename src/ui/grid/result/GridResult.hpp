#pragma once

#include "core/profile/Profile.hpp"

namespace gemline::ui {

/// How a finished game of Gem Grid went, set against the records that already hold it.
struct GridResult {
    std::string headline;
    std::string detail;
    bool isTriumph = false;
    std::optional<Medal> medal{}; ///< To show; Medal::None is one that was missed.
    std::string emblem{};
};

GridResult resultOf(const GridSession& game, const Profile& profile);

/// The best score of other games like this one, or 0.
std::int64_t bestOfOthers(const GridSession& game, const Standing& standing);

} // namespace gemline::ui
