#pragma once

#include "core/grid/search/MissedMoves.hpp"
#include "ui/grid/board/BoardView.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The moments of a finished game at which most was missed, to try again. A move here is shown
/// with made-up gems, and the board then goes back to how it stood.
class MissedMovesScreen final : public Screen {
public:
    MissedMovesScreen(Shell& shell, to::MissedMoves review);

    [[nodiscard]] const World* world() const override;
    [[nodiscard]] bool isWaiting() const override {
        return search_.isRunning() || judging_.isRunning();
    }

private:
    bool advance(Tick tick) override;
    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;

    [[nodiscard]] const MissedMove& moment() const { return moments_.at(index_); }
    [[nodiscard]] const GridPosition& position() const {
        return afterTry_ ? *afterTry_ : moment().position;
    }
    [[nodiscard]] std::optional<Swap> arrow() const;
    [[nodiscard]] std::int64_t seenScore() const;
    [[nodiscard]] Box pageWithoutBoard() const;
    [[nodiscard]] std::string advice() const;
    [[nodiscard]] Box buttons();
    bool receiveMoments();
    bool receiveVerdict();
    bool rewindWhenSeen(Tick tick);
    void open(std::size_t index);
    void rewind();
    void show(Swap move);
    void showBest();

    GridSession game_;
    Job<std::vector<MissedMove>> search_;
    Job<Retry> judging_;
    std::vector<MissedMove> moments_;
    std::size_t index_ = 0;
    BoardView board_{shell(), controls(), game_.position().board};
    GoalPanel goals_{game_.position()};
    std::optional<GridPosition> afterTry_;
    float atRestFor_ = 0; ///< In seconds, since a try ended.
    std::optional<Retry> verdict_;
    bool isBestShown_ = false;
};

} // namespace gemline::ui
