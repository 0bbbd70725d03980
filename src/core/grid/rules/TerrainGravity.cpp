#include "core/grid/rules/TerrainGravity.hpp"

#include "core/grid/rules/Portals.hpp"

#include <algorithm>

namespace gemline {
namespace {

bool isRoof(Tile tile) {
    return layerOf(tile.terrain) == Layer::Block || layerOf(tile.terrain) == Layer::OnGem;
}

bool holdsFixture(const Board& board, int index, Fixture::Kind kind) {
    return board.fixtureAt(index).kind == kind;
}

} // namespace

TerrainGravity::TerrainGravity(Board& board, Colours colours, Random& random, bool isRecorded)
    : board_(board), colours_(colours), random_(random), portals_(portalsOf(board)) {
    if (!portals_.empty()) routes_.resize(board.lattice().storageSize());
    if (!isRecorded) return;
    origins_.resize(board.lattice().storageSize());
    board.size().forEachCell(
        [&](Cell cell) { origins_.begin()[board.lattice().indexOf(cell)] = cell; });
}

bool TerrainGravity::passPortals() {
    bool passed = false;
    for (std::size_t portal = 0; portal < portals_.size(); ++portal) {
        const int entrance = board_.lattice().indexOf(portals_[portal].entrance);
        const int exit = board_.lattice().indexOf(portals_[portal].exit);
        Route& route = routes_.begin()[entrance];
        if (!isHole(exit) || !board_.at(entrance).canMove() ||
            std::ranges::count(route.passed(), portal) > 0)
            continue;
        route.portals.at(route.length++) = static_cast<std::uint8_t>(portal);
        fell(entrance, exit);
        board_.put(entrance, {});
        passed = true;
    }
    return passed;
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
        const std::vector<Portal> portals = portalsPassedTo(cell);
        if ((origin == cell && portals.empty()) || board_.at(cell).isEmpty()) return;
        if (origin.row >= 0) wave.fallen.push_back({origin, cell, portals});
        if (origin.row < 0) wave.spawned.push_back({cell, board_.at(cell), origin.col, portals});
    });
    std::ranges::sort(wave.spawned, std::ranges::greater{},
                      [&](const Spawn& gem) { return originOf(gem.cell).row; });
}

int TerrainGravity::above(int index) const {
    if (holdsFixture(board_, index, Fixture::Kind::Exit)) return 0;
    const int stride = board_.lattice().stride();
    for (index -= stride; board_.at(index).isGap();) index -= stride;
    return isRoof(board_.at(index)) || holdsFixture(board_, index, Fixture::Kind::Entrance) ? 0
                                                                                            : index;
}

void TerrainGravity::fell(int from, int to) {
    board_.put(to, board_.at(from));
    if (!origins_.empty()) origins_.begin()[to] = origins_.begin()[from];
    if (!routes_.empty()) routes_.begin()[to] = routes_.begin()[from];
}

char TerrainGravity::newGem(int index) {
    board_.put(index, {});
    if (colours_.empty() || isUnderRoof(index)) return cleared;
    if (!routes_.empty()) routes_.begin()[index] = {};
    if (!origins_.empty())
        origins_.begin()[index] = {-++newGems_, board_.lattice().cellAt(index).col};
    return colours_.any(random_);
}

std::vector<Portal> TerrainGravity::portalsPassedTo(Cell cell) const {
    std::vector<Portal> portals;
    if (routes_.empty()) return portals;
    for (const std::uint8_t portal : routes_.begin()[board_.lattice().indexOf(cell)].passed())
        portals.push_back(portals_[portal]);
    return portals;
}

bool TerrainGravity::isUnderRoof(int index) const {
    while (index >= board_.lattice().first()) index = above(index);
    return index == 0;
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
