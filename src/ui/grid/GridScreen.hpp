#pragma once

#include "ui/grid/GemPicker.hpp"
#include "ui/grid/GridPanel.hpp"
#include "ui/grid/GridWords.hpp"
#include "ui/motion/Effects.hpp"
#include "ui/shell/GameScreen.hpp"

#include "ui/shell/HintSearch.hpp"

namespace gemline::ui {

/// A game of Gem Grid. A move changes the game at once; the timeline then shows it.
class GridScreen final : public GameScreen {
public:
    GridScreen(Shell& shell, GridSession game, const std::optional<Settling>& settling);

    bool advance(Tick tick) override;
    void leave() override;

private:
    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    void react(const Input& input) override;
    [[nodiscard]] Session session() const override { return game_; }
    void undo() override;
    void redo() override;
    void giveUp() override;

    [[nodiscard]] GridLayout layout() const;
    [[nodiscard]] Control mainButton(Rect place);
    void attempt(Attempt attempt);
    void changed();
    void jump();
    void askForHint();
    bool receiveHint();
    bool runClock(float seconds);
    void begin(const Phase& phase);
    void endTurn();
    void announce(Banner banner);
    bool showOutcome();

    GridSession game_;
    Timeline timeline_;
    GemPicker picker_{timeline_};
    GridPanel panel_{game_};
    Effects effects_;
    HintSearch<Swap> hint_;
    Banner banner_;
    float bannerSeconds_ = 0;
    std::optional<Outcome> outcome_;
    std::chrono::duration<float> unspentTime_{0};
    bool arrivesPaused_ = game_.isClockRunning();
};

} // namespace gemline::ui
