#include "core/row/RowSession.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace gemline {
namespace {

Seat starterOf(const RowSession& session) {
    return session.history.start().position().mover;
}

bool isHumansMove(const RowSession& session, std::size_t move) {
    const Seat mover = move % 2 == 0 ? starterOf(session) : other(starterOf(session));
    return !session.players[mover].computer;
}

std::optional<std::size_t> lastHumanMove(const RowSession& session) {
    for (std::size_t move = session.history.played(); move-- > 0;) {
        if (isHumansMove(session, move)) return move;
    }
    return std::nullopt;
}

} // namespace

bool isValidName(std::string_view name) {
    return characterCount(name) <= longestName && printable(name) == name;
}

RowTurn RowSession::play(RowMove move) {
    if (isOver()) throw std::invalid_argument("The game is over");
    return history.play(move);
}

RowPosition RowSession::positionForHint() {
    status_.assisted = true;
    return position();
}

std::optional<Seat> RowSession::winner() const {
    return status_.resigned ? other(*status_.resigned) : position().leader();
}

Series RowSession::series() const {
    Series tally = earlierGames;
    if (!isOver()) return tally;
    const auto seat = winner();
    ++(seat ? tally.wins[*seat] : tally.ties);
    return tally;
}

std::string RowSession::nameAt(Seat seat) const {
    const Player& player = players[seat];
    if (!player.computer) {
        return player.name.empty() ? fmt::format("Player {}", nameOf(seat))
                                   : printable(player.name);
    }
    const std::string name = capitalised(nameOf(*player.computer));
    const bool twins = players[other(seat)].computer == player.computer;
    return twins ? fmt::format("{} {}", name, nameOf(seat)) : name;
}

std::string RowSession::verdict() const {
    const auto seat = winner();
    return seat ? nameAt(*seat) + " wins" : "A tie";
}

std::optional<Opponent> RowSession::computerToMove() const {
    return isOver() ? std::nullopt : players[position().mover].computer;
}

bool RowSession::canUndo() const {
    return status_.resigned || lastHumanMove(*this);
}

void RowSession::undo() {
    status_.assisted = status_.assisted || canUndo();
    if (status_.resigned) {
        status_.resigned.reset();
    } else if (const auto move = lastHumanMove(*this)) {
        history.goTo(*move);
    }
}

void RowSession::redo() {
    while (canRedo()) {
        history.redo();
        if (isHumansMove(*this, history.played())) break;
    }
}

void RowSession::resign() {
    if (!isOver()) status_.resigned = computerToMove() ? other(position().mover) : position().mover;
}

std::optional<Seat> loneHuman(const RowSession& game) {
    for (const Seat seat : bothSeats) {
        if (!game.players[seat].computer && game.players[other(seat)].computer) return seat;
    }
    return std::nullopt;
}

RowSession newSession(const RowSetup& setup) {
    const Seed seed = setup.seed.value_or(freshSeed());
    return {{freshGameId(), seed, setup.players},
            History(newRowGame(rulesFor(setup.rules), Random(seed)))};
}

RowSession rematch(const RowSession& finished) {
    // Derived, so that one seed names a whole series.
    const Seed seed = shortSeed(Random(finished.seed));
    const RowGame game =
        newRowGame(finished.position().rules, Random(seed), other(starterOf(finished)));
    return {{freshGameId(), seed, finished.players, finished.series()}, History(game)};
}

RowSession playOnFrom(const RowSession& game, std::size_t move) {
    if (move > game.history.played()) throw std::out_of_range("The game has no such move");
    // From the start, since a save cannot begin in mid-game, and a review should show it all.
    History history(game.history.start());
    for (std::size_t i = 0; i < move; ++i) history.playUnrecorded(game.history.moves()[i]);
    return {{.id = freshGameId(), .seed = game.seed, .players = game.players, .isPractice = true},
            std::move(history),
            {.assisted = true}};
}

} // namespace gemline
