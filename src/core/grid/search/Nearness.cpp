#include "core/grid/search/Nearness.hpp"

#include "core/grid/rules/Portals.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace gemline {
namespace {

// Work is measured in hundredths of an ordinary move.
constexpr int aMove = 100;

/// A cell that few lines pass through is hard to match in.
int awkwardnessOf(const Board& board, Cell cell) {
    int walls = 0;
    for (const Direction direction : allOf<Direction>()) {
        const Cell next = neighbour(cell, direction);
        if (!board.size().contains(next) || board.at(next).isGap())
            walls += direction == Direction::Down ? 2 : 1;
    }
    return walls;
}

int workBelowRelic(const Board& board, Cell cell) {
    int work = aMove / 2;
    // Portals may lead round in a loop.
    for (int steps = 0; steps < board.size().cells(); ++steps) {
        const auto below = cellBelow(board, cell);
        if (!below) break;
        cell = *below;
        const Tile tile = board.at(cell);
        work += aMove / 2 + (tile.canMove() ? 0 : aMove * hitsToClear(tile.terrain));
    }
    return work;
}

/// A short fuse outweighs all else, unless the level ends first.
int dangerOfFuse(Tile gem, const GridPosition& position) {
    return gem.fuse > position.movesLeft() ? 0 : 12 * aMove / std::max<int>(gem.fuse, 1);
}

/// Terrain that no goal names is still in the way. Of terrain that a goal counts, any will do.
int workOnTerrain(const GridPosition& position) {
    PerTerrain mustAllGo;
    for (const Terrain terrain : allOf<Terrain>())
        mustAllGo[terrain] = position.rules.goals.include({terrain}) ? 1 : 0;
    const Board& board = position.board;
    int work = 0;
    board.size().forEachCell([&](Cell cell) {
        for (const Terrain terrain : {board.floorAt(cell), board.at(cell).terrain}) {
            if (!isObstacle(terrain)) continue;
            if (layerOf(terrain) == Layer::Rider) work += dangerOfFuse(board.at(cell), position);
            if (mustAllGo[familyOf(terrain)] == 0) {
                work += hitsToClear(terrain) * aMove / 6;
            } else if (layerOf(terrain) == Layer::Loose) {
                work += workBelowRelic(board, cell);
            } else {
                work += hitsToClear(terrain) * aMove * (2 + awkwardnessOf(board, cell)) / 6;
            }
        }
    });
    return work;
}

/// The nearest will do. One that a spring has yet to give is further than any from a spring.
int workOnSoManyRelics(int count, const Board& board) {
    std::vector<int> works;
    int fromSpring = 0;
    board.size().forEachCell([&](Cell cell) {
        if (layerOf(board.at(cell).terrain) == Layer::Loose)
            works.push_back(workBelowRelic(board, cell));
        if (layerOf(rulesOf(board.fixtureAt(cell)).gives) == Layer::Loose)
            fromSpring = std::max(fromSpring, workBelowRelic(board, cell) + aMove);
    });
    std::ranges::sort(works);
    works.resize(static_cast<std::size_t>(count), fromSpring);
    return std::reduce(works.begin(), works.end());
}

int workOn(const Goal& goal, const GridPosition& position) {
    const auto leftUpTo = [&](int most) { return std::min(position.remaining(goal), most); };
    return goal.visit([&](Goal::Points /*tag*/) { return position.remaining(goal) / 4; },
                      [&](Goal::Colour /*colour*/) { return leftUpTo(10'000) * aMove / 3; },
                      [&](Special special) {
                          return leftUpTo(1000) * aMove * (special == Special::Flame ? 3 : 6);
                      },
                      [&](Terrain terrain) {
                          if (goal.amount == 0) return 0; // That is workOnTerrain's.
                          return layerOf(terrain) == Layer::Loose
                                     ? workOnSoManyRelics(leftUpTo(100), position.board)
                                     : leftUpTo(1000) * aMove / 2;
                      });
}

/// Blocks above the line count in full, and the outer ones, which few matches touch, for more.
std::int64_t nearnessToTheLine(const GridPosition& position, int savings) {
    const Board& board = position.board;
    const Digging& digging = position.rules.digging;
    int work = 0;
    board.size().forEachCell([&](Cell cell) {
        const int hits = hitsToClear(board.at(cell).terrain);
        work += hits * aMove * (cell.row < digging.line ? 2 + awkwardnessOf(board, cell) : 1) / 6;
    });
    // A descent uncovers more work, and must still count as a gain.
    const std::int64_t rows = position.progress.rowsDug;
    return aMove * (rows * board.size().width + position.progress.movesEarned) + savings - work;
}

/// A special is work in store, and two side by side far more.
int workInStore(const Board& board) {
    constexpr PerSpecial worth{.flame = 60, .star = 100, .prism = 180, .nova = 220};
    int stored = 0;
    board.size().forEachCell([&](Cell cell) {
        if (board.at(cell).special == Special::None) return;
        stored += worth[board.at(cell).special];
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const Cell next = neighbour(cell, direction);
            if (board.size().contains(next) && board.at(next).special != Special::None)
                stored += aMove;
        }
    });
    return stored;
}

} // namespace

std::int64_t nearnessToGoals(const GridPosition& position) {
    if (position.progress.hasWon) return std::int64_t{10} * aMove;
    if (position.rules.digging.isOn())
        return nearnessToTheLine(position, workInStore(position.board) *
                                               std::min(position.movesLeft(), 3) / 3);
    std::int64_t work = workOnTerrain(position) + (position.progress.hasBurntOut ? 100 * aMove : 0);
    for (const Goal& goal : position.rules.goals) work += workOn(goal, position);
    // Savings are worth nothing without the moves, or the work, to spend them on.
    const int movesLeft = std::min(position.movesLeft(), 3);
    return std::min<std::int64_t>(workInStore(position.board) * movesLeft / 3, work / 2) - work;
}

} // namespace gemline
