#pragma once

#include "ui/grid/result/GridResult.hpp"
#include "ui/shell/ResultScreen.hpp"

namespace gemline::ui {

class GridResultScreen final : public ResultScreen {
public:
    GridResultScreen(Shell& shell, GridSession game, std::function<void()> undo);

    bool advance(Tick tick) override;

private:
    GridResultScreen(Shell& shell, GridResult result, GridSession&& game,
                     std::function<void()> undo);

    [[nodiscard]] Controls controls() override;
    [[nodiscard]] Session session() const override { return game_; }
    [[nodiscard]] bool canUndo() const override { return game_.canUndo(); }
    void drawBehind(Surface& surface) const override;
    [[nodiscard]] Control nextStep(Rect place);
    [[nodiscard]] Control otherStep(Rect place);
    [[nodiscard]] Rect awardPlace() const;
    void drawAward(Surface& surface) const;
    void drawStarsWon(Surface& surface, Rect place) const;
    void drawGoalsLeft(Surface& surface, Rect place) const;
    void drawFeats(Surface& surface, Rect rect) const;
    void playAgain();
    void goToChooser();

    GridResult result_;
    GridSession game_;
    std::string shareText_; ///< Of a Daily.
};

} // namespace gemline::ui
