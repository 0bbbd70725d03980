#include "core/standing/StarRewards.hpp"

#include "core/save/format/ContentList.hpp"

namespace gemline {
namespace {

void visitStarReward(Fields& fields, StarReward& reward) {
    fields.name("kind", reward.kind);
    fields.text("name", reward.name);
    fields.text("title", reward.title);
    fields.number("stars", reward.stars, storedCounts);
}

} // namespace

const std::vector<StarReward>& starRewards() {
    static const auto all =
        readContentList("rewards.json", "gemline-rewards", "rewards", visitStarReward);
    return all;
}

const StarReward* starRewardNamed(StarReward::Kind kind, std::string_view name) {
    for (const StarReward& reward : starRewards()) {
        if (reward.kind == kind && reward.name == name) return &reward;
    }
    return nullptr;
}

} // namespace gemline
