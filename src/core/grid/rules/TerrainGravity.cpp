#include "core/grid/rules/TerrainGravity.hpp"

#include <algorithm>

namespace gemline {
namespace {

bool isRoof(Tile tile) {
    return layerOf(tile.terrain) == Layer::Block || layerOf(tile.terrain) == Layer::OnGem;
}

} // namespace

TerrainGravity::TerrainGravity(Board& board, int colours, Random& random, bool isRecorded)
    : board_(board), colours_(colours), random_(random) {
    if (!isRecorded) return;
    origins_.resize(board.lattice().storageSize());
    board.size().forEachCell(
        [&](Cell cell) { origins_.begin()[board.lattice().indexOf(cell)] = cell; });
}

bool TerrainGravity::slide() {
    bool slid = false;
    for (int row = board_.size().height - 1; row > 0; --row) {
        for (int col = 0; col < board_.size().width; ++col) {
            const int index = board_.lattice().indexOf({row, col});
            if (isHole(index) && isUnderRoof(index)) slid |= slideInto({row, col});
        }
    }
    return slid;
}

void TerrainGravity::record(Wave& wave) const {
    const auto originOf = [&](Cell cell) {
        return origins_.begin()[board_.lattice().indexOf(cell)];
    };
    board_.size().forEachCell([&](Cell cell) {
        const Cell origin = originOf(cell);
        if (origin == cell || board_.at(cell).isEmpty()) return;
        if (origin.row >= 0) wave.fallen.push_back({origin, cell});
        if (origin.row < 0) wave.spawned.push_back({cell, board_.at(cell), origin.col});
    });
    std::ranges::sort(wave.spawned, std::ranges::greater{},
                      [&](const Spawn& gem) { return originOf(gem.cell).row; });
}

int TerrainGravity::above(int index) const {
    const int stride = board_.lattice().stride();
    for (index -= stride; board_.at(index).isGap();) index -= stride;
    return isRoof(board_.at(index)) ? 0 : index;
}

void TerrainGravity::fell(int from, int to) {
    board_.put(to, board_.at(from));
    if (!origins_.empty()) origins_.begin()[to] = origins_.begin()[from];
}

char TerrainGravity::newGem(int index) {
    board_.put(index, {});
    if (colours_ == 0 || isUnderRoof(index)) return cleared;
    if (!origins_.empty())
        origins_.begin()[index] = {-++newGems_, board_.lattice().cellAt(index).col};
    return gemLetter(random_.below(colours_));
}

bool TerrainGravity::isUnderRoof(int index) const {
    const Lattice lattice = board_.lattice();
    for (; index >= lattice.first(); index -= lattice.stride()) {
        if (isRoof(board_.at(index))) return true;
    }
    return false;
}

/// The side that is tried first changes with the row, so that neither is drained alone.
bool TerrainGravity::slideInto(Cell hole) {
    const int firstSide = hole.row % 2 == 0 ? -1 : 1;
    const std::array sources{Cell{hole.row - 1, hole.col + firstSide},
                             Cell{hole.row - 1, hole.col - firstSide}};
    const auto source = std::ranges::find_if(sources, [&](Cell cell) {
        return board_.size().contains(cell) && board_.at(cell).isFreeGem();
    });
    if (source == sources.end()) return false;
    fell(board_.lattice().indexOf(*source), board_.lattice().indexOf(hole));
    board_.put(*source, {});
    return true;
}

} // namespace gemline
