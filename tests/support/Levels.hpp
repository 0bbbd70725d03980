#pragma once

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/text/LevelFile.hpp"

#include "support/Games.hpp"

#include <stdexcept>

namespace gemline::test {

/// Three in a row of any colour win the first, and nothing wins the second.
inline constexpr std::string_view easyLevel = "moves: 3\ngoal: score 30\n....\n....\n....\n....\n";
inline constexpr std::string_view hopelessLevel =
    "moves: 1\ngoal: red 200\n....\n....\n....\n....\n";

inline GridSession newLevel(int number, Seed seed = 1) {
    return newSession(GridSetup{.mode = Mode::Journey, .seed = seed, .level = number});
}

/// By the hint's moves, on the first seed that they win. @throws std::runtime_error
inline GridSession wonLevel(int number) {
    for (Seed seed = 1; seed <= 8; ++seed) {
        GridSession game = newLevel(number, seed);
        while (!game.isOver()) game.history.playUnrecorded(bestForGoals(game.position()));
        if (game.ending() == Ending::Won) return game;
    }
    throw std::runtime_error("The hint cannot win level " + std::to_string(number));
}

inline GridSession lostLevel() {
    return playedOn(sessionOnLevel(parseLevel(hopelessLevel, "hopeless.txt"), 1));
}

} // namespace gemline::test
