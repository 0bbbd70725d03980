#pragma once

#include "core/row/RowSession.hpp"
#include "ui/shell/Job.hpp"

#include <optional>

namespace gemline::ui {

/// Plays the computer's moves as a person would: it thinks, holds the gem over its gap for long
/// enough to be seen, and then lets go.
class ComputerPlayer {
public:
    /// @returns the move, once it is time to play it.
    std::optional<RowMove> advance(const RowSession& game, float seconds) {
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

    [[nodiscard]] std::optional<RowMove> aim() const { return aim_; }

    void cancel() {
        job_.cancel();
        aim_.reset();
    }

private:
    static constexpr float thinkingSeconds = 0.45F;
    static constexpr float showingSeconds = 0.75F;

    Job<RowMove> job_;
    std::optional<RowMove> aim_;
    float wait_ = 0;
};

} // namespace gemline::ui
