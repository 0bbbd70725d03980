#pragma once

#include "core/duel/AnyDuel.hpp"

#include "support/Games.hpp"

// Duels of either game, with any opponent.
namespace gemline::test {

inline Player rival(Opponent opponent) {
    return {"", opponent};
}

inline Player friendNamed(std::string name, bool isRemote = false) {
    return {std::move(name), std::nullopt, isRemote};
}

inline RowSession rowAgainst(Player opponent, Seed seed, RuleSet rules = RuleSet::Classic) {
    return newSession(RowSetup{rules, {{Player{}, std::move(opponent)}}, seed});
}

inline VersusSession versusAgainst(Player opponent, Seed seed) {
    return newSession(VersusSetup{{{Player{}, std::move(opponent)}}, seed});
}

/// Both seats move at random, in the first way that ends with this seat as the winner.
template <class Position>
DuelSession<Position> wonBy(Seat seat, const DuelSession<Position>& game) {
    for (Seed seed = 1;; ++seed) {
        auto finished = playedOn(game, std::numeric_limits<int>::max(), seed);
        if (finished.winner() == seat) return finished;
    }
}

/// To the end, at random, and with a salt in each move.
template <class Position>
DuelSession<Position> playedByCode(DuelSession<Position> game) {
    Random random(game.seed);
    while (!game.isOver()) {
        const auto move = randomMove(game.position(), random);
        game.history.playUnrecorded(move, static_cast<Salt>(1 + random.below(255)));
    }
    return game;
}

template <class Position>
DuelSession<Position> inMatch(MatchFormat format, DuelSession<Position> game) {
    game.match.format = format;
    return game;
}

} // namespace gemline::test
