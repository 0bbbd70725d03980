#pragma once

#include "ui/controls/Accessible.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Worlds.hpp"
#include "ui/grid/board/GemPicker.hpp"
#include "ui/grid/board/PhaseEffects.hpp"
#include "ui/layout/Box.hpp"
#include "ui/layout/Shape.hpp"
#include "ui/shell/Shell.hpp"

#include <functional>
#include <optional>

namespace gemline::ui {

/// The place of a board in a layout, as large as `room` allows with its frame. Its id is "board".
Box boardBox(Point room, BoardSize size, Shape shape);

/// The moves that a board draws attention to.
struct Suggestions {
    std::optional<Swap> hint{};     ///< Ringed, with an arrow, once the board is at rest.
    std::optional<Swap> glinting{}; ///< Its gem wiggles, unless there is a hint.
    Colour colour = theme::good;    ///< Of the hint.
};

/// A board on a screen, which is seen, heard and touched. It knows no game: its owner plays the
/// swaps that it reports, and hands it the turns to show.
class BoardView {
public:
    using PhaseListener = std::function<void(const Phase&)>;

    /// `controls` are those of the screen that owns it, whose layout holds a boardBox().
    BoardView(Shell& shell, const Controls& controls, const Board& board,
              WavePoints points = WavePoints::Shown);
    ~BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView(BoardView&&) = delete;
    BoardView& operator=(const BoardView&) = delete;
    BoardView& operator=(BoardView&&) = delete;

    /// The legal swap that this input completes, if any. It refuses any other in plain view.
    /// `position` is where the turns that it has been given lead.
    std::optional<Swap> swapFor(const Input& input, const GridPosition& position);
    void deselect() { picker_.deselect(); }
    [[nodiscard]] bool hasSelection() const { return picker_.selected().has_value(); }
    /// Escape, while there is a gem to put down. It must come before any other use of that key.
    [[nodiscard]] Box deselectKey();
    void showCursor(std::optional<Cell> cell) { picker_.showCursor(cell); }
    [[nodiscard]] bool usesKeyboard() const { return picker_.usesKeyboard(); }

    /// Queues a swap and all that follows from it.
    void show(const GridTurn& turn);
    /// Queues what happens with no swap, such as a loaded board's settling.
    void showOutcome(const GridTurn& turn) { timeline_.addOutcome(turn); }
    /// Drops what is queued and goes to this board, of the same size.
    void jumpTo(const Board& board) { timeline_.jumpTo(board); }
    /// What the board alone does not tell: when its springs next give, and the line to dig to.
    void showRulesOf(const GridPosition& position);
    /// While this is so, a swap is shown, but not what it does.
    void holdAfterSwap(bool isHeld) { timeline_.holdAfterSwap(isHeld); }
    /// `onPhase` hears of each phase as it begins; a turn's last is its EndOfTurn.
    /// @returns whether the picture changed.
    bool advance(Tick tick, const PhaseListener& onPhase = {});
    [[nodiscard]] bool isAtRest() const { return timeline_.isAtRest(); }
    /// Points that the game has counted but the player has not seen yet.
    [[nodiscard]] std::int64_t unseenPoints() const { return timeline_.unseenPoints(); }

    [[nodiscard]] BoardGeometry geometry() const;
    [[nodiscard]] Effects& effects() { return effects_; }
    /// Whether any are there to be played.
    enum class Gems : bool { Gone, InPlay };
    /// Big words: over the board if they hide nothing there, and otherwise beside it.
    void showBanner(std::string words, TextStyle style = theme::headline, Gems gems = Gems::InPlay);

    // For the screen's own functions of the same names.
    [[nodiscard]] Rect hiddenScenery() const;
    void drawBehind(Surface& surface, const World& world, Suggestions moves = {}) const;
    /// `transform` is the screen's own, if it has one.
    void drawInFront(Surface& surface, Suggestions moves = {}, Transform transform = {}) const;
    [[nodiscard]] AccessibleItems describe(const Board& board, std::optional<Swap> hint = {}) const;

private:
    std::optional<Swap> legalSwapOf(Attempt attempt, const GridPosition& position);
    void greet(const Phase& phase);
    [[nodiscard]] PieceMotion pieceMotion(Suggestions moves) const;

    Shell* shell_;
    const Controls* controls_;
    BoardSize size_;
    bool hasTerrain_;
    WavePoints points_;
    Timeline timeline_;
    GemPicker picker_{timeline_};
    Effects effects_;
    std::optional<SpringClock> springs_;
    int diggingLine_ = 0;
};

} // namespace gemline::ui
