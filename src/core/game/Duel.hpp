#pragma once

#include "core/game/Game.hpp"
#include "core/game/GameId.hpp"
#include "core/game/Match.hpp"
#include "core/game/Opponent.hpp"
#include "core/game/Seat.hpp"

#include <optional>
#include <string>

// What Gem Row and Versus share: who plays, and how the game and its series stand.

namespace gemline {

inline constexpr int longestName = 16; ///< In characters.

/// Whether a name is short enough, and safe to print on a terminal.
bool isValidName(std::string_view name);

/// A person at this screen, a rival, or a friend whose moves come by code.
struct Player {
    std::string name;                 ///< May be empty.
    std::optional<Opponent> computer; ///< Empty for a human.
    bool isRemote = false;

    [[nodiscard]] bool isHere() const { return !computer && !isRemote; }
    bool operator==(const Player&) const = default;
};

struct Series {
    PerSeat<int> wins{};
    int ties = 0;

    [[nodiscard]] int games() const { return wins[Seat::One] + wins[Seat::Two] + ties; }
    bool operator==(const Series&) const = default;
};

struct MoveOfGame {
    GameId game = 0;
    int move = 0; ///< Counted from 0.

    bool operator==(const MoveOfGame&) const = default;
};

/// What is settled when a duel begins, and the players' names.
struct DuelDetails {
    GameId id = 0;
    Seed seed = 0;
    PerSeat<Player> players{};
    Series earlierGames{};
    bool isPractice = false; ///< It goes on from a finished game, and is never recorded.
    std::optional<MoveOfGame> playedOnFrom{}; ///< Of practice. 1.1.0 did not save this.
    Match match{};
    std::string arena{}; ///< The world at whose end it is played, if it is a duel of the Journey.
    std::string unknownFields{}; ///< What a later release saved with it; see Fields::carrying.
};

/// What the players have done besides moving.
struct DuelStatus {
    std::optional<Seat> resigned{};
    bool assisted = false;
    int firstHelp = 0; ///< The moves that had been played when it became assisted.
};

/// What the moves have come to, in either game.
struct Scoreboard {
    PerSeat<int> scores{};
    Seat starter = Seat::One;
    Seat mover = Seat::One;
    std::size_t played = 0;
    bool isPlayedOut = false;

    [[nodiscard]] int leadOf(Seat seat) const { return scores[seat] - scores[other(seat)]; }
};

/// A DuelSession, for code that serves both games.
class Duel : public DuelDetails {
public:
    virtual ~Duel() = default;

    [[nodiscard]] virtual Scoreboard scoreboard() const = 0;

    [[nodiscard]] const DuelStatus& status() const { return status_; }
    [[nodiscard]] std::optional<Seat> resigned() const { return status_.resigned; }
    /// Whether a hint or undo has been used.
    [[nodiscard]] bool isAssisted() const { return status_.assisted; }
    void markAssisted() { markAssistedAfter(scoreboard().played); }
    /// For a player who has seen so many of its moves.
    void markAssistedAfter(std::size_t moves);

    [[nodiscard]] bool isOver() const { return resigned() || scoreboard().isPlayedOut; }
    /// Of a finished game; empty for a tie.
    [[nodiscard]] std::optional<Seat> winner() const;
    /// The tally, with this game once it is over.
    [[nodiscard]] Series series() const;

    /// Safe to print, whatever an old save holds.
    [[nodiscard]] std::string nameAt(Seat seat) const;
    /// "Ann wins", or "A tie".
    [[nodiscard]] std::string verdict() const;

    /// Such a game has no hint and no undo.
    [[nodiscard]] bool isByCode() const;
    // Who is to move. Nobody is, once the game is over.
    [[nodiscard]] bool isHumanHereToMove() const;
    [[nodiscard]] bool isFriendToMove() const;
    [[nodiscard]] std::optional<Opponent> computerToMove() const;

    /// The person here gives up; of two, the one to move.
    void resign();

protected:
    Duel(DuelDetails details, DuelStatus status)
        : DuelDetails(std::move(details)), status_(status) {}
    Duel(const Duel&) = default;
    Duel(Duel&&) = default;
    Duel& operator=(const Duel&) = default;
    Duel& operator=(Duel&&) = default;

    /// For a move that is made here. @throws std::invalid_argument if none may be.
    [[nodiscard]] Salt saltForMove() const;
    void withdrawResignation() { status_.resigned.reset(); }

private:
    DuelStatus status_;
};

/// Empty when they are level.
std::optional<Seat> leaderOf(PerSeat<int> scores);

/// The seat of the one person here, who plays a rival or a friend by code; otherwise empty.
std::optional<Seat> loneHuman(const DuelDetails& game);

/// Whose game it is, in the records: of two people at this screen, the first.
Seat ownSeatIn(const DuelDetails& game);

/// The rival that the one person here plays; otherwise empty.
std::optional<Opponent> rivalIn(const DuelDetails& game);

/// For the next game of the series or the match or, after a match, the first of another.
DuelDetails detailsOfRematch(const Duel& finished);

} // namespace gemline
