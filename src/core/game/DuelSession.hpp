#pragma once

#include "core/game/Duel.hpp"
#include "core/game/History.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

namespace gemline {

/// A duel with all that surrounds it. It is what a save holds.
/// A Position has `rules`, `scores` and a `mover`, and a dealDuel() for its rules.
template <class Position>
class DuelSession final : public Duel {
public:
    using Move = typename Position::Move;
    using Turn = typename Position::Turn;

    DuelSession(DuelDetails details, History<Position> moves, DuelStatus status = {})
        : Duel(std::move(details), status), history(std::move(moves)) {}

    History<Position> history;

    [[nodiscard]] const Position& position() const { return history.position(); }

    [[nodiscard]] Scoreboard scoreboard() const override {
        return {position().scores, history.start().position().mover, position().mover,
                history.played(), position().isOver()};
    }

    /// The position to work out a hint for. To ask for it is to be assisted.
    Position positionForHint() {
        markAssisted();
        return position();
    }

    /// @throws std::invalid_argument if the game is over, the turn a distant friend's or the move
    /// illegal, and changes nothing.
    Turn play(Move move) { return history.play(move, saltForMove()); }

    // Undo and redo step over the computer's moves, to a human's.

    [[nodiscard]] bool canUndo() const { return !isByCode() && (resigned() || lastHumanMove()); }
    [[nodiscard]] bool canRedo() const { return !isByCode() && !resigned() && history.canRedo(); }

    void undo() {
        if (!canUndo()) return;
        markAssisted();
        if (resigned()) return withdrawResignation();
        history.goTo(lastHumanMove().value_or(0));
    }

    void redo() {
        while (canRedo()) {
            history.redo();
            if (players[position().mover].isHere()) break;
        }
    }

private:
    [[nodiscard]] std::optional<std::size_t> lastHumanMove() const {
        for (std::size_t move = history.played(); move-- > 0;) {
            if (players[history.after(move).position().mover].isHere()) return move;
        }
        return std::nullopt;
    }
};

/// The next game of the series, which the other player starts.
template <class Position>
DuelSession<Position> rematch(const DuelSession<Position>& finished) {
    const DuelDetails next = detailsOfRematch(finished);
    return {next, History(dealDuel(finished.position().rules, Random(next.seed),
                                   other(finished.scoreboard().starter)))};
}

/// A game of its own that goes on from the position before `move`, counted from 0, with the same
/// players and the same gems to come. It is assisted practice, and belongs to no series. A distant
/// friend's seat is played from here too.
/// @throws std::out_of_range if fewer than `move` moves were played.
template <class Position>
DuelSession<Position> playOnFrom(const DuelSession<Position>& game, std::size_t move) {
    if (move > game.history.played()) throw std::out_of_range("The game has no such move");
    // From the start, since a save cannot begin in mid-game, and a review should show it all.
    History history(game.history.start());
    for (std::size_t i = 0; i < move; ++i)
        history.playUnrecorded(game.history.moves()[i], game.history.salts()[i]);
    DuelDetails details{.id = freshGameId(),
                        .seed = game.seed,
                        .players = game.players,
                        .isPractice = true,
                        .playedOnFrom =
                            game.playedOnFrom.value_or(MoveOfGame{game.id, static_cast<int>(move)}),
                        .arena = game.arena};
    for (const Seat seat : bothSeats) details.players[seat].isRemote = false;
    return {std::move(details), std::move(history), {.assisted = true}};
}

} // namespace gemline
