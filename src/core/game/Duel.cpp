#include "core/game/Duel.hpp"

#include "core/game/MatchScore.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline {

bool isValidName(std::string_view name) {
    return characterCount(name) <= longestName && printable(name) == name;
}

void Duel::markAssistedAfter(std::size_t moves) {
    if (!status_.assisted) status_.firstHelp = static_cast<int>(moves);
    status_.assisted = true;
}

std::optional<Seat> Duel::winner() const {
    return status_.resigned ? other(*status_.resigned) : leaderOf(scoreboard().scores);
}

Series Duel::series() const {
    Series tally = earlierGames;
    if (!isOver()) return tally;
    const auto seat = winner();
    ++(seat ? tally.wins[*seat] : tally.ties);
    return tally;
}

std::string Duel::nameAt(Seat seat) const {
    const Player& player = players[seat];
    if (!player.computer) {
        return player.name.empty() ? fmt::format("Player {}", nameOf(seat))
                                   : printable(player.name);
    }
    const std::string name = capitalised(nameOf(*player.computer));
    const bool twins = players[other(seat)].computer == player.computer;
    return twins ? fmt::format("{} {}", name, nameOf(seat)) : name;
}

std::string Duel::verdict() const {
    const auto seat = winner();
    return seat ? nameAt(*seat) + " wins" : "A tie";
}

bool Duel::isByCode() const {
    return players[Seat::One].isRemote || players[Seat::Two].isRemote;
}

bool Duel::isHumanHereToMove() const {
    return !isOver() && players[scoreboard().mover].isHere();
}

bool Duel::isFriendToMove() const {
    return !isOver() && players[scoreboard().mover].isRemote;
}

std::optional<Opponent> Duel::computerToMove() const {
    return isOver() ? std::nullopt : players[scoreboard().mover].computer;
}

void Duel::resign() {
    if (!isOver()) status_.resigned = loneHuman(*this).value_or(scoreboard().mover);
}

Salt Duel::saltForMove() const {
    if (isOver()) throw std::invalid_argument("The game is over");
    if (isFriendToMove()) throw std::invalid_argument("It is your friend's turn");
    if (!isByCode()) return Salt::None;
    return static_cast<Salt>(1 + entropy().below(static_cast<int>(Salt::Most)));
}

std::optional<Seat> leaderOf(PerSeat<int> scores) {
    if (scores[Seat::One] == scores[Seat::Two]) return std::nullopt;
    return scores[Seat::One] > scores[Seat::Two] ? Seat::One : Seat::Two;
}

std::optional<Seat> loneHuman(const DuelDetails& game) {
    for (const Seat seat : bothSeats) {
        if (game.players[seat].isHere() && !game.players[other(seat)].isHere()) return seat;
    }
    return std::nullopt;
}

Seat ownSeatIn(const DuelDetails& game) {
    return loneHuman(game).value_or(Seat::One);
}

std::optional<Opponent> rivalIn(const DuelDetails& game) {
    const auto human = loneHuman(game);
    return human ? game.players[other(*human)].computer : std::nullopt;
}

DuelDetails detailsOfRematch(const Duel& finished) {
    // Friends who are apart may each ask for the rematch, and must get the same game.
    const GameId id = finished.isByCode() ? Random(finished.id).next() : freshGameId();
    // Derived, so that one seed names a whole series.
    DuelDetails next{.id = id,
                     .seed = shortSeed(Random(finished.seed)),
                     .players = finished.players,
                     .match = {finished.match.format}};
    const MatchScore score = matchScoreOf(finished);
    if (score.isOver) return next;
    next.earlierGames = finished.series();
    if (finished.match.format == MatchFormat::Paired) {
        next.seed = finished.seed;
        next.match.carriedPoints = score.points;
    }
    return next;
}

} // namespace gemline
