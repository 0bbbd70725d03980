#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "ui/grid/board/Ground.hpp"
#include "ui/grid/board/Phase.hpp"
#include "ui/motion/Easing.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <vector>

namespace gemline::ui {

/// The board as the player sees it, which runs behind the game while turns are animated.
class Timeline {
public:
    explicit Timeline(const Board& board);

    /// Drops what is queued and goes to this board, of the same size.
    void jumpTo(const Board& board);

    void addSwap(Swap swap);
    void addRefusal(Swap swap);

    /// All of a turn that follows its swap.
    void addOutcome(const GridTurn& turn);

    /// While this is so, a swap is shown, but not what it does.
    void holdAfterSwap(bool isHeld) { isHeldAfterSwap_ = isHeld; }
    /// Calls `onStart` for each phase as it begins. @returns whether the picture changed.
    bool advance(Tick tick, const std::function<void(const Phase&)>& onStart);

    [[nodiscard]] bool isAtRest() const { return phases_.empty(); }
    [[nodiscard]] std::vector<Pose> poses() const;

    [[nodiscard]] const Floors& floors() const {
        return isAtRest() ? floors_ : phases_.front().floors;
    }
    /// A board with the fixtures, which no turn changes.
    [[nodiscard]] const Board& fixtures() const { return fixtures_; }
    /// From 0 to 1 while the belts move, and otherwise 0.
    [[nodiscard]] float beltStep() const;
    [[nodiscard]] bool isGap(Cell cell) const;
    /// In the top row, past any gaps.
    [[nodiscard]] Cell firstCell() const {
        Cell cell{0, 0};
        while (cell.col + 1 < size_.width && isGap(cell)) ++cell.col;
        return cell;
    }
    /// The gem that is seen at this place now.
    [[nodiscard]] std::optional<Pose> poseAt(Point place) const;
    [[nodiscard]] std::optional<Pose> poseOf(GemId id) const;

    /// Where a gem stands once all is at rest; empty if it is cleared before then.
    [[nodiscard]] std::optional<Cell> finalCellOf(GemId id) const;

    /// Points that the game has counted but the player has not seen yet.
    [[nodiscard]] std::int64_t unseenPoints() const;

private:
    std::optional<Piece>& slot(Cell cell);
    void put(Cell cell, Tile tile, Cell from, Piece::Fate fate);
    [[nodiscard]] std::vector<Piece> pieces() const;
    Phase& endPhase(Phase::Kind kind);
    void addAppearance(const Board& board);
    void remove(Cell cell);
    void addWave(const Wave& wave);
    void addClear(const Wave& wave);
    void addTicks(const Wave& wave);
    void addGifts(const Wave& wave);
    void addDescent(const Wave& wave);
    void addShift(const Wave& wave);
    void addFall(const Wave& wave);
    [[nodiscard]] float catchUpSpeed() const;

    BoardSize size_;
    Board fixtures_;
    std::vector<std::optional<Piece>> slots_; ///< After the last queued phase.
    std::vector<Piece> leaving_;              ///< Out of their slots, but seen for one more phase.
    Floors floors_;                           ///< After the last queued phase.
    std::deque<Phase> phases_;
    GemId lastId_ = 0;
    float elapsed_ = 0;
    bool hasStarted_ = false;
    bool isHeldAfterSwap_ = false;
    bool reducedMotion_ = false;
};

} // namespace gemline::ui
