#include "core/grid/rules/Shaft.hpp"

#include "core/grid/rules/Deal.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

Terrain blockAtDepth(int rows, const Digging& digging, Random& random) {
    constexpr int whole = 1000;
    if (random.below(100) < digging.treasurePercent) return Terrain::Treasure;
    const int hardness = std::min(rows, whole) * digging.hardening;
    const int draw = random.below(whole);
    if (draw < hardness / 2) return Terrain::HardStone;
    return draw < hardness ? Terrain::Stone : Terrain::Earth;
}

/// Fills the board from this row down.
std::vector<PlacedTile> layBlocks(GridPosition& position, int firstRow, Random& random) {
    std::vector<PlacedTile> laid;
    position.board.size().forEachCell([&](Cell cell) {
        if (cell.row < firstRow) return;
        laid.push_back(
            {cell,
             {.terrain = blockAtDepth(position.progress.rowsDug, position.rules.digging, random)}});
        position.board.put(cell, laid.back().tile);
    });
    return laid;
}

void descend(GridPosition& position, Random& random, std::vector<Wave>* record) {
    const Digging& digging = position.rules.digging;
    Board& board = position.board;
    const int rowsKept = board.size().height - digging.rowsADescent;
    board.size().forEachCell([&](Cell cell) {
        if (cell.row < rowsKept)
            board.put(cell, board.at(Cell{cell.row + digging.rowsADescent, cell.col}));
    });
    Wave wave;
    wave.points = std::int64_t{digging.metresARow} * digging.rowsADescent;
    position.progress.score += wave.points;
    position.progress.rowsDug += digging.rowsADescent;
    position.progress.movesEarned += digging.movesADescent;
    wave.risen = layBlocks(position, rowsKept, random);
    if (record != nullptr) record->push_back(std::move(wave));
}

} // namespace

GridGame dealMine(const GridRules& rules, Random random) {
    GridPosition start{rules, Board::empty(shaftSize.height, shaftSize.width)};
    start.board.enableTerrain();
    const int firstRow = rules.digging.line - 1;
    layBlocks(start, firstRow, random);
    // The outer blocks are the slow ones, and the first descent should come soon.
    for (const int col : {0, 1, shaftSize.width - 2, shaftSize.width - 1})
        start.board.put(Cell{firstRow, col}, {});
    start.board = dealOnto(start.board, rules.coloursInPlay(), random);
    return {std::move(start), random};
}

int blocksAboveLine(const GridPosition& position) {
    return position.board.size().countCellsWhere([&](Cell cell) {
        return cell.row < position.rules.digging.line &&
               layerOf(position.board.at(cell).terrain) == Layer::Block;
    });
}

/// Each descent brings new blocks nearer the line, so this ends.
void descendIfDug(GridPosition& position, Random& random, std::vector<Wave>* record) {
    while (blocksAboveLine(position) == 0) descend(position, random, record);
}

} // namespace gemline
