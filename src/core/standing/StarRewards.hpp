#pragma once

#include "core/standing/Standing.hpp"
#include "core/util/Names.hpp"

#include <string>
#include <vector>

// What stars earn. None of it changes a rule.
namespace gemline {

/// From assets/rewards.json.
struct StarReward {
    enum class Kind : std::uint8_t { Gems, Portrait };

    Kind kind = Kind::Gems;
    std::string name; ///< As the settings have it.
    std::string title;
    int stars = 0;
    std::string unknownFields{};

    [[nodiscard]] bool isEarnedBy(const Standing& standing) const {
        return standing.stars() >= stars;
    }
};

constexpr auto namesOf(StarReward::Kind /*tag*/) {
    using enum StarReward::Kind;
    return std::to_array<Named<StarReward::Kind>>({{Gems, "gems"}, {Portrait, "portrait"}});
}

/// The cheapest first.
const std::vector<StarReward>& starRewards();
/// Null if there is none.
const StarReward* starRewardNamed(StarReward::Kind kind, std::string_view name);

/// So many of a world's stars set its jewel in the crown.
inline constexpr int starsForAJewel = 20;

} // namespace gemline
