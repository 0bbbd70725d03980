#pragma once

#include "core/profile/PlayersLevels.hpp"
#include "ui/shell/Screen.hpp"
#include "ui/workshop/LiveRating.hpp"

namespace gemline::ui {

/// One of My Levels: what it asks, who has won it, and all that can be done with it.
class LevelCardScreen final : public Screen {
public:
    LevelCardScreen(Shell& shell, to::KeptLevelCard request);

    void arrive() override { followProfile(); }
    void followProfile() override;
    bool advance(Tick tick) override { return rating_.advance(tick.real); }
    [[nodiscard]] const World* world() const override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box facts();
    [[nodiscard]] Box scores();
    [[nodiscard]] Box renameField();
    [[nodiscard]] Box tools();
    [[nodiscard]] Boxes actions();
    [[nodiscard]] bool isPlayable() const {
        return kept_.error.empty() && rating_.faults().empty();
    }
    [[nodiscard]] KeptLevel ownCopy() const;

    void edit();
    void copy();
    void share();

    KeptLevel kept_;
    std::function<void(const KeptLevel&)> remove_;
    LiveRating rating_;
    LevelBest best_;
    std::optional<std::int64_t> authorsScore_;
    std::optional<std::string> typedTitle_; ///< While it is being renamed.
};

} // namespace gemline::ui
