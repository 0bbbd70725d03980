#pragma once

#include "core/standing/StarRewards.hpp"
#include "ui/widgets/GemSets.hpp"
#include "ui/widgets/Panels.hpp"

namespace gemline::ui {

inline Box rewardPicture(const StarReward& reward, float height) {
    if (reward.kind == StarReward::Kind::Portrait) return icon("player_" + reward.name, height);
    return gemSetPicture(reward.name, 3).sized({2.2F * height, height});
}

} // namespace gemline::ui
