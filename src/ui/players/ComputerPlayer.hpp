#pragma once

#include "core/game/DuelSession.hpp"
#include "ui/shell/Job.hpp"

#include <optional>

namespace gemline::ui {

/// Plays the computer's moves as a person would: it thinks, shows its aim for long enough to be
/// seen, and then makes the move.
template <class Position>
class ComputerPlayer {
public:
    using Move = typename Position::Move;

    /// @returns the move, once it is time to play it.
    std::optional<Move> advance(const DuelSession<Position>& game, float seconds) {
        const auto opponent = game.computerToMove();
        if (!opponent) return std::nullopt;
        if (!aim_ && !job_.isRunning()) {
            job_.start([rival = *opponent, position = game.position()] {
                return chooseMove(rival, position);
            });
            wait_ = thinkingSeconds;
            return std::nullopt;
        }
        wait_ -= seconds;
        if (wait_ > 0) return std::nullopt;
        if (aim_) return std::exchange(aim_, std::nullopt);
        aim_ = job_.take();
        if (aim_) wait_ = showingSeconds;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Move> aim() const { return aim_; }

    void cancel() {
        job_.cancel();
        aim_.reset();
    }

private:
    static constexpr float thinkingSeconds = 0.45F;
    static constexpr float showingSeconds = 0.75F;

    Job<Move> job_;
    std::optional<Move> aim_;
    float wait_ = 0;
};

} // namespace gemline::ui
