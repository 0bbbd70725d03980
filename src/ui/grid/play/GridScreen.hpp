#pragma once

#include "ui/grid/board/BoardView.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "ui/grid/panel/GridPanel.hpp"
#include "ui/grid/play/GridLayout.hpp"
#include "ui/grid/play/Tips.hpp"
#include "ui/grid/play/WorldTransition.hpp"
#include "ui/shell/GameScreen.hpp"
#include "ui/shell/HintSearch.hpp"

namespace gemline::ui {

/// A game of Gem Grid. A move changes the game at once; the board then shows it.
class GridScreen final : public GameScreen {
public:
    GridScreen(Shell& shell, GridSession game, const std::optional<Settling>& settling);

    void arrive() override;
    bool advance(Tick tick) override;
    void leave() override;
    [[nodiscard]] const World* world() const override { return world_; }
    [[nodiscard]] Rect hiddenScenery() const override;
    [[nodiscard]] bool showsNotices() const override { return true; }

private:
    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;
    [[nodiscard]] Transform transform() const override { return transition_.transform(); }

    [[nodiscard]] Session session() const override { return game_; }
    void markAssisted() override { game_.markAssisted(); }
    void undo() override;
    void redo() override;
    void giveUp() override;

    [[nodiscard]] Box message() const;
    [[nodiscard]] Suggestions suggestions() const { return {hint_.move(), tips_.glinting()}; }
    [[nodiscard]] std::vector<Action> mainActions();
    void prepareLevels();
    void play(Swap swap);
    void restart();
    void changed();
    void jump();
    bool receiveHint();
    bool runClock(float seconds);
    void begin(const Phase& phase);
    void endTurn();
    bool changeWorld();
    bool celebrateBest();
    bool awaitResult(Tick tick);
    void showResult();

    GridSession game_;
    BoardView board_;
    GridPanel panel_;
    GoalPanel goals_{game_.position()};
    Tips tips_;
    WorldTransition transition_;
    HintSearch<Swap> hint_;
    const World* world_;
    float untilResult_ = 0; ///< In seconds; negative once it has been shown.
    std::chrono::duration<float> unspentTime_{0};
    bool isRestartInDoubt_ = false;
    bool arrivesPaused_ = game_.isClockRunning();
    bool needsIntro_ = game_.challenge && game_.history.moves().empty() && !game_.isOver();
};

} // namespace gemline::ui
