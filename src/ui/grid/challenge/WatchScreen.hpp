#pragma once

#include "ui/grid/board/BoardView.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Someone's finished game, played again move by move.
class WatchScreen final : public Screen {
public:
    WatchScreen(Shell& shell, to::Watch watch);

    [[nodiscard]] const World* world() const override;
    [[nodiscard]] Rect hiddenScenery() const override { return board_.hiddenScenery(); }

private:
    bool advance(Tick tick) override;
    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override { board_.drawBehind(surface, *world()); }
    void drawInFront(Surface& surface) const override { board_.drawInFront(surface, {nextMove()}); }
    [[nodiscard]] AccessibleItems describeDrawing() const override {
        return board_.describe(position().board, nextMove());
    }

    [[nodiscard]] bool isAtEnd() const { return shown_ == game_.history.played(); }
    [[nodiscard]] const GridPosition& position() const {
        return isAtEnd() ? game_.position() : replay_.position();
    }
    [[nodiscard]] std::optional<Swap> nextMove() const;
    [[nodiscard]] std::int64_t seenScore() const;
    [[nodiscard]] Box buttons();
    void showNextMove();
    void goTo(std::size_t moves);
    void playOrPause();
    void stepOn();

    GridSession game_;
    std::string player_;
    GridGame replay_ = game_.history.start();
    std::size_t shown_ = 0; ///< Of the moves.
    BoardView board_{shell(), controls(), replay_.position().board};
    GoalPanel goals_{replay_.position()};
    bool isPlaying_ = true;
    int speed_ = 1;
    float atRestFor_ = 0; ///< In seconds.
};

} // namespace gemline::ui
