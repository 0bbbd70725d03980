#pragma once

#include "core/grid/versus/VersusPosition.hpp"
#include "ui/grid/board/BoardView.hpp"

#include <deque>
#include <vector>

namespace gemline::ui {

/// The id of the box that shows this seat's score, which its gems fly to.
std::string scoreIdOf(Seat seat);

/// Versus as the players see it, which runs behind the game while moves are animated.
class VersusView {
public:
    /// `controls` are those of the screen that owns it.
    VersusView(Shell& shell, const Controls& controls, const VersusPosition& position);

    [[nodiscard]] BoardView& board() { return board_; }
    [[nodiscard]] const BoardView& board() const { return board_; }

    /// Queues a move, which led to `after`.
    void show(const VersusTurn& turn, const VersusPosition& after);
    void jumpTo(const VersusPosition& position);
    /// @returns whether the picture changed.
    bool advance(Tick tick);

    /// After the last move that has been shown to its end.
    [[nodiscard]] const VersusPosition& seen() const { return seen_; }
    /// It counts each gem as that arrives.
    [[nodiscard]] int score(Seat seat) const { return counters_[seat].score; }
    /// From 1, as a gem arrives, down to 0.
    [[nodiscard]] float bump(Seat seat) const { return counters_[seat].bump; }
    [[nodiscard]] bool isAtRest() const { return queued_.empty() && board_.isAtRest(); }

private:
    struct QueuedMove {
        Cell cell;       ///< Where the gem was moved to.
        bool owesPraise; ///< For being free.
        VersusPosition after;
    };
    struct Counter {
        int score = 0;
        std::vector<float> flying{}; ///< The seconds until each gem arrives.
        float bump = 0;
    };

    void begin(const Phase& phase);
    void collect(const Wave& wave);
    void flyPoint(Cell from, Tile tile);
    void endMove();
    static bool advance(Counter& counter, Tick tick);

    Shell* shell_;
    const Controls* controls_;
    BoardView board_;
    VersusPosition seen_;
    std::deque<QueuedMove> queued_;
    PerSeat<Counter> counters_{};
};

} // namespace gemline::ui
