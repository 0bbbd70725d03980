#pragma once

#include <gemline/Random.hpp>

#include <stdexcept>
#include <utility>

namespace gemline {

/// A position, which is all that a player can see, and the generator of its future.
/// Opponents and hints are handed the position alone, so they cannot cheat.
template <class Position>
class Game {
public:
    using Move = typename Position::Move;
    using Turn = typename Position::Turn;

    Game(Position position, Random random) : position_(std::move(position)), random_(random) {}

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Random& random() const { return random_; }

    /// Resolves the whole turn and returns what happened.
    /// @throws std::invalid_argument for an illegal move, which changes nothing.
    Turn play(Move move) {
        Turn turn;
        resolve(move, &turn);
        return turn;
    }

    /// play() for a caller that has no use for the account of the turn.
    void playUnrecorded(Move move) { resolve(move, nullptr); }

    bool operator==(const Game&) const = default;

private:
    void resolve(Move move, Turn* record) {
        if (!position_.isLegal(move)) throw std::invalid_argument("That move is not legal");
        position_.advance(move, random_, record);
    }

    Position position_;
    Random random_;
};

} // namespace gemline
