#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "core/grid/text/LevelText.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

/// On each stretch between portals.
inline bool goesDownwards(const Fall& fall) {
    Cell cell = fall.from;
    for (const Portal& portal : fall.portals) {
        if (portal.entrance.row < cell.row) return false;
        cell = portal.exit;
    }
    return fall.to.row > cell.row || (!fall.portals.empty() && fall.to == cell);
}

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
    for (const auto& [cell, tile] : wave.ticked) {
        REQUIRE(board.at(cell).fuse == tile.fuse + 1);
        board.put(cell, tile);
    }
    for (const auto& [cell, tile] : wave.given) {
        REQUIRE(board.at(cell).isPlainGem());
        board.put(cell, tile);
    }
    const int rowsRisen = static_cast<int>(wave.risen.size()) / board.size().width;
    board.size().forEachCell([&](Cell cell) {
        const Cell below{cell.row + rowsRisen, cell.col};
        if (board.size().contains(below)) board.put(cell, board.at(below));
    });
    for (const auto& [cell, tile] : wave.risen) board.put(cell, tile);
    const Board unshifted = board;
    for (const auto& [from, to] : wave.shifted) board.put(to, unshifted.at(from));
    const Board before = board;
    for (const Fall& fall : wave.fallen) {
        REQUIRE((goesDownwards(fall) && before.at(fall.from).canMove()));
        REQUIRE((fall.to.col == fall.from.col || board.hasTerrain()));
        board.put(fall.from, {});
    }
    for (const Fall& fall : wave.fallen) fill(fall.to, before.at(fall.from));
    for (const Spawn& gem : wave.spawned) fill(gem.cell, gem.tile);
}

/// The board after a move with nothing refilled, in a level file's words.
inline std::string after(std::string_view picture, std::string_view move) {
    GridGame game({{.specials = true, .refill = false}, parseLevelRows(rowsOf(picture))},
                  Random(1));
    game.play(swapOf(move));
    std::string text = pictureOf(game.position().board);
    const auto isDoubleSpace = [](char one, char next) { return one == ' ' && next == ' '; };
    text.erase(std::ranges::unique(text, isDoubleSpace).begin(), text.end());
    return text;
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
