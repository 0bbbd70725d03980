#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Stands over a challenge that has not begun: who sent it, what there is to beat, and any cost.
class ChallengeIntroScreen final : public Screen {
public:
    ChallengeIntroScreen(Shell& shell, to::ChallengeIntro intro);

private:
    [[nodiscard]] Box layout() override;

    [[nodiscard]] const Challenge& challenge() const { return game_.challenge.value(); }
    [[nodiscard]] Box facts() const;
    [[nodiscard]] Box note() const;
    [[nodiscard]] Boxes choices();
    void playDailyFirst();

    GridSession game_;
    bool costsDailyGold_;
};

} // namespace gemline::ui
