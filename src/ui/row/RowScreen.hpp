#pragma once

#include "ui/row/ComputerHand.hpp"
#include "ui/row/RowAim.hpp"
#include "ui/row/RowView.hpp"
#include "ui/shell/GameScreen.hpp"
#include "ui/shell/HintSearch.hpp"

namespace gemline::ui {

/// A game of Gem Row. A move changes the game at once; the two views then show it.
class RowScreen final : public GameScreen {
public:
    RowScreen(Shell& shell, RowSession game);

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    void react(const Input& input) override;
    [[nodiscard]] Session session() const override { return game_; }
    void undo() override;
    void redo() override;
    void giveUp() override;

    [[nodiscard]] RowLayout layout() const { return RowLayout(shell().area()); }
    [[nodiscard]] bool isHumansTurn() const { return !game_.isOver() && !game_.computerToMove(); }
    [[nodiscard]] bool isBursting() const;
    [[nodiscard]] std::optional<RowTurn> considered() const;
    [[nodiscard]] std::optional<Point> heldAt() const;

    void play(RowMove move);
    void changed();
    void jump();
    void askForHint();
    bool think(Tick tick);
    bool advanceRow(Seat seat, Tick tick);
    bool moveHand(Tick tick);
    bool showResult();

    RowSession game_;
    PerSeat<RowView> views_;
    RowAim aim_;
    ComputerHand computer_;
    HintSearch<RowMove> hint_;
    Effects effects_;
    Eased handX_{0, 0.3};
    Eased handY_{0, 0.3};
    int chain_ = 0;
    bool showsResult_ = false;
};

} // namespace gemline::ui
