#pragma once

#include "core/game/Game.hpp"

#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

namespace gemline {

/// A game with its past and its undone future: the source of undo, redo, review and saves.
/// Earlier states are replayed, generator and all, so undoing cannot reroll luck.
template <class Position>
class History {
public:
    using Move = typename Position::Move;
    using Turn = typename Position::Turn;

    explicit History(Game<Position> start) : checkpoints_{start}, current_(std::move(start)) {}

    [[nodiscard]] const Game<Position>& start() const { return checkpoints_.front(); }
    [[nodiscard]] const Position& position() const { return current_.position(); }

    /// Every move, including those that redo() would play again.
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    /// One for each of those.
    [[nodiscard]] const std::vector<Salt>& salts() const { return salts_; }
    [[nodiscard]] std::size_t played() const { return played_; }
    [[nodiscard]] bool canUndo() const { return played_ > 0; }
    [[nodiscard]] bool canRedo() const { return played_ < moves_.size(); }

    /// Plays a move and forgets the undone ones. Throws as Game::play does.
    Turn play(Move move, Salt salt = Salt::None) {
        Turn turn = current_.play(move, salt);
        append(move, salt);
        return turn;
    }
    void playUnrecorded(Move move, Salt salt = Salt::None) {
        current_.playUnrecorded(move, salt);
        append(move, salt);
    }

    /// Plays the move with this index on `game`, which must stand where it was made.
    Turn replay(std::size_t move, Game<Position>& game) const {
        return game.play(moves_.at(move), salts_.at(move));
    }

    void undo() { goTo(played_ - 1); }
    void redo() { goTo(played_ + 1); }

    void goTo(std::size_t moveCount) {
        current_ = after(moveCount);
        played_ = moveCount;
    }

    [[nodiscard]] Game<Position> after(std::size_t moveCount) const {
        if (moveCount > moves_.size()) throw std::out_of_range("The game has no such move");
        Game<Position> game = checkpoints_[moveCount / checkpointSpacing];
        for (std::size_t i = moveCount - moveCount % checkpointSpacing; i < moveCount; ++i) {
            game.playUnrecorded(moves_[i], salts_[i]);
        }
        return game;
    }

private:
    /// Keeps undo instant in an endless game without holding a board for every move.
    static constexpr std::size_t checkpointSpacing = 64;

    void append(Move move, Salt salt) {
        moves_.resize(played_);
        salts_.resize(played_);
        while (checkpoints_.size() > played_ / checkpointSpacing + 1) checkpoints_.pop_back();
        moves_.push_back(move);
        salts_.push_back(salt);
        if (++played_ % checkpointSpacing == 0) checkpoints_.push_back(current_);
    }

    std::vector<Game<Position>> checkpoints_;
    Game<Position> current_;
    std::vector<Move> moves_;
    std::vector<Salt> salts_;
    std::size_t played_ = 0;
};

} // namespace gemline
