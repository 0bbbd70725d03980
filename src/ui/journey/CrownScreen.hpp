#pragma once

#include "core/standing/StarRewards.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What the player's stars have earned, and what they will.
class CrownScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box rewardTile(const StarReward& reward);
    [[nodiscard]] bool isInUse(const StarReward& reward) const;
    void use(const StarReward& reward);
};

} // namespace gemline::ui
