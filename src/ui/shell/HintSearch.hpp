#pragma once

#include "ui/shell/Job.hpp"

namespace gemline::ui {

/// A hint of either game, from the request to the next move.
template <class Move>
class HintSearch {
public:
    /// Starts `search(position)`, unless a hint is on show or on its way.
    /// @returns whether it did, which marks the game as assisted.
    template <class Session, class Search>
    bool start(Session& game, Search search) {
        if (job_.isRunning() || move_) return false;
        job_.start([search, position = game.positionForHint()] {
            return std::optional<Move>(search(position));
        });
        return true;
    }

    /// @returns whether the search has just ended, with or without a move.
    bool arrives() {
        const auto answer = job_.take();
        if (answer) move_ = *answer;
        return answer.has_value();
    }

    [[nodiscard]] const std::optional<Move>& move() const { return move_; }

    void clear() {
        job_.cancel();
        move_.reset();
    }

private:
    Job<std::optional<Move>> job_;
    std::optional<Move> move_;
};

} // namespace gemline::ui
