#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include "support/Catch.hpp"

namespace gemline::test {

inline void applyWave(const Wave& wave, Board& board) {
    const auto fill = [&](Cell cell, Tile tile) {
        REQUIRE(board.at(cell).isEmpty());
        board.put(cell, tile);
    };
    for (const auto& [cell, tile] : wave.cleared) {
        REQUIRE(board.at(cell) == tile);
        board.put(cell, {});
    }
    for (const auto& [cell, floor] : wave.melted) {
        REQUIRE(board.floorAt(cell) == floor);
        board.setFloor(cell, rulesOf(floor).afterHit);
    }
    for (const auto& [cell, tile] : wave.created) fill(cell, tile);
    for (const auto& [cell, tile] : wave.changed) board.put(cell, tile);
    const Board before = board;
    for (const auto& [from, to] : wave.fallen) {
        REQUIRE((to.row > from.row && before.at(from).canMove()));
        REQUIRE((to.col == from.col || board.hasTerrain()));
        board.put(from, {});
    }
    for (const auto& [from, to] : wave.fallen) fill(to, before.at(from));
    for (const Spawn& gem : wave.spawned) fill(gem.cell, gem.tile);
}

/// Plays a move, and checks that its record tells all that happened and that it came to rest.
inline void checkTurn(GridGame& game, Swap move) {
    Board board = game.position().board;
    std::int64_t score = game.position().progress.score;
    GridGame unrecorded = game;
    unrecorded.playUnrecorded(move);
    const GridTurn turn = game.play(move);
    board.exchange(turn.swap);
    for (const Wave& wave : turn.waves) {
        applyWave(wave, board);
        score += wave.points;
    }
    REQUIRE(unrecorded == game);
    REQUIRE(turn.shuffled.value_or(board) == game.position().board);
    REQUIRE(score == game.position().progress.score);
    REQUIRE_FALSE(game.position().board.hasMatch());
    REQUIRE((board.hasTerrain() || board.gemCount() == board.size().cells()));
}

} // namespace gemline::test
