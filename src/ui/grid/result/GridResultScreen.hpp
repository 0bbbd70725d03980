#pragma once

#include "core/standing/StarRewards.hpp"
#include "ui/grid/result/GridResult.hpp"
#include "ui/shell/ResultScreen.hpp"

namespace gemline::ui {

class GridResultScreen final : public ResultScreen {
public:
    GridResultScreen(Shell& shell, GridSession game, std::function<void()> undo);

private:
    bool advance(Tick tick) override;
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Session session() const override { return game_; }
    [[nodiscard]] bool canUndo() const override { return game_.canUndo(); }

    [[nodiscard]] const GridResult& result() const { return result_.get(); }
    [[nodiscard]] Box nextStep();
    [[nodiscard]] Box stepAlongTheTrail();
    [[nodiscard]] Box newRewards() const;
    [[nodiscard]] Box otherStep();
    [[nodiscard]] Boxes offers() const;
    [[nodiscard]] Box award() const;
    [[nodiscard]] Box feats() const;
    void drawAward(Surface& surface, Rect place) const;
    void drawStarsWon(Surface& surface, Rect place) const;
    void playAgain();
    void goToChooser();

    GridSession game_;
    Worded<GridResult> result_;
    std::vector<const StarReward*> newRewards_;
};

} // namespace gemline::ui
