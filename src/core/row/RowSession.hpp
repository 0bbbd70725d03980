#pragma once

#include "core/game/GameId.hpp"
#include "core/game/History.hpp"
#include "core/row/rivals/Opponent.hpp"

#include <optional>
#include <string>

namespace gemline {

inline constexpr int longestName = 16; ///< In characters.

/// Whether a name is short enough, and safe to print on a terminal.
bool isValidName(std::string_view name);

struct Player {
    std::string name;                 ///< May be empty.
    std::optional<Opponent> computer; ///< Empty for a human.

    bool operator==(const Player&) const = default;
};

struct Series {
    PerSeat<int> wins{};
    int ties = 0;

    [[nodiscard]] int games() const { return wins[Seat::One] + wins[Seat::Two] + ties; }
    bool operator==(const Series&) const = default;
};

struct RowSetup {
    RuleSet rules = RuleSet::Classic;
    PerSeat<Player> players{};
    std::optional<Seed> seed{}; ///< Empty for a fresh one.

    bool operator==(const RowSetup&) const = default;
};

/// What is settled when a game of Gem Row begins, and the players' names.
struct RowDetails {
    GameId id = 0;
    Seed seed = 0;
    PerSeat<Player> players{};
    Series earlierGames{};
    bool isPractice = false;     ///< It goes on from a finished game, and is never recorded.
    std::string unknownFields{}; ///< What a later release saved with it; see Fields::carrying.
};

/// What the players have done besides moving.
struct RowStatus {
    std::optional<Seat> resigned{};
    bool assisted = false;
};

/// A game of Gem Row with all that surrounds it. It is what a save holds.
class RowSession : public RowDetails {
public:
    RowSession(RowDetails details, History<RowPosition> moves, RowStatus status = {})
        : RowDetails(std::move(details)), history(std::move(moves)), status_(status) {}

    History<RowPosition> history;

    [[nodiscard]] const RowStatus& status() const { return status_; }
    [[nodiscard]] std::optional<Seat> resigned() const { return status_.resigned; }
    /// Whether a hint or undo has been used.
    [[nodiscard]] bool isAssisted() const { return status_.assisted; }
    /// The position to work out a hint for. To ask for it is to be assisted.
    RowPosition positionForHint();
    void markAssisted() { status_.assisted = true; }

    [[nodiscard]] const RowPosition& position() const { return history.position(); }
    [[nodiscard]] bool isOver() const { return resigned() || position().isOver(); }
    /// @throws std::invalid_argument if the game is over or the move illegal, and changes nothing.
    RowTurn play(RowMove move);

    /// Of a finished game; empty for a tie.
    [[nodiscard]] std::optional<Seat> winner() const;

    /// The tally, with this game once it is over.
    [[nodiscard]] Series series() const;
    /// Safe to print, whatever an old save holds.
    [[nodiscard]] std::string nameAt(Seat seat) const;

    /// "Ann wins", or "A tie".
    [[nodiscard]] std::string verdict() const;

    /// Empty on a human's turn, and once the game is over.
    [[nodiscard]] std::optional<Opponent> computerToMove() const;

    /// Undo and redo step over the computer's moves, to a human's turn.
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const { return !resigned() && history.canRedo(); }
    void undo();
    void redo();

    /// The human gives up; of two humans, the one to move.
    void resign();

private:
    RowStatus status_;
};

/// The seat of the one human in a game against the computer; otherwise empty.
std::optional<Seat> loneHuman(const RowSession& game);

RowSession newSession(const RowSetup& setup);

/// The next game of the series, which the other player starts.
RowSession rematch(const RowSession& finished);

/// A game of its own that goes on from the position before `move`, counted from 0, with the same
/// players and the same gems to come. It is assisted practice, and belongs to no series.
/// @throws std::out_of_range if fewer than `move` moves were played.
RowSession playOnFrom(const RowSession& game, std::size_t move);

} // namespace gemline
