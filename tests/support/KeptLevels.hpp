#pragma once

#include "core/levels/KeptLevel.hpp"

#include "support/Levels.hpp"

#include <stdexcept>
#include <string>

namespace gemline::test {

inline KeptLevel easyKeptLevel(const std::string& title = "Easy") {
    return {.level = parseLevel("title: " + title + '\n' + std::string(easyLevel), {})};
}

/// By the hint's moves, on the first seed from `first` that they win. @throws std::runtime_error
inline GridSession winOf(const KeptLevel& kept, Seed first = 1) {
    for (Seed seed = first; seed < first + 8; ++seed) {
        GridSession game = sessionOn(kept, seed);
        while (!game.isOver()) game.history.playUnrecorded(bestForGoals(game.position()));
        if (game.ending() == Ending::Won) return game;
    }
    throw std::runtime_error("The hint cannot win " + kept.level.card.title);
}

inline KeptLevel wonByAuthor(KeptLevel kept, Seed first = 1) {
    kept.authorsGame = authorsGameIn(winOf(kept, first));
    return kept;
}

/// Two wins of an easyKeptLevel(), the one with fewer points first.
inline std::pair<GridSession, GridSession> worseAndBetterWin(const KeptLevel& kept) {
    const GridSession one = winOf(kept);
    for (Seed seed = 2;; ++seed) {
        const GridSession other = winOf(kept, seed);
        const auto order = one.position().progress.score <=> other.position().progress.score;
        if (std::is_lt(order)) return {one, other};
        if (std::is_gt(order)) return {other, one};
    }
}

} // namespace gemline::test
