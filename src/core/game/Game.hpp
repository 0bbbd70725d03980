#pragma once

#include <gemline/Random.hpp>

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace gemline {

/// Chance that a move brings with it, and that is stirred into the generator before anything is
/// drawn. A game whose moves have it holds no gems to come.
enum class Salt : std::uint8_t { None = 0, Least = 1, Most = 255 };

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
    Turn play(Move move, Salt salt = Salt::None) {
        Turn turn;
        resolve(move, salt, &turn);
        return turn;
    }

    /// play() for a caller that has no use for the account of the turn.
    void playUnrecorded(Move move, Salt salt = Salt::None) { resolve(move, salt, nullptr); }

    bool operator==(const Game&) const = default;

private:
    void resolve(Move move, Salt salt, Turn* record) {
        if (!position_.isLegal(move)) throw std::invalid_argument("That move is not legal");
        if (salt != Salt::None) random_ = Random(random_.next() + static_cast<std::uint64_t>(salt));
        position_.advance(move, random_, record);
    }

    Position position_;
    Random random_;
};

} // namespace gemline
