#pragma once

#include "core/codes/GameSoFar.hpp"

#include <cstddef>
#include <optional>

namespace gemline::ui {

/// Times the showing of the moves that a distant friend has just made, when their game is opened.
/// For any other game it has nothing to show.
class FriendsTurn {
public:
    explicit FriendsTurn(const AnyDuel& game)
        : shown_(movesBeforeFriendsTurn(game)), played_(duelOf(game).scoreboard().played) {}

    [[nodiscard]] bool isUnderWay() const { return shown_ < played_; }
    /// So many of the game's moves have been shown, which is also the index of the next.
    [[nodiscard]] std::size_t shown() const { return shown_; }
    /// Whether the next should be seen coming.
    [[nodiscard]] bool isAiming() const { return isUnderWay() && seconds_ > lookingSeconds; }

    /// While the board is at rest. @returns the index of a move, once it is time to show it.
    std::optional<std::size_t> advance(float seconds) {
        seconds_ += seconds;
        if (!isUnderWay() || seconds_ < lookingSeconds + aimingSeconds) return std::nullopt;
        seconds_ = 0;
        return shown_++;
    }

    void skip() { shown_ = played_; }

private:
    static constexpr float lookingSeconds = 0.7F;
    static constexpr float aimingSeconds = 0.8F;

    std::size_t shown_;
    std::size_t played_;
    float seconds_ = 0;
};

} // namespace gemline::ui
