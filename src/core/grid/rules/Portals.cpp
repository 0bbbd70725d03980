#include "core/grid/rules/Portals.hpp"

namespace gemline {
namespace {

std::optional<Cell> cellHolding(const Board& board, Fixture fixture) {
    const Lattice lattice = board.lattice();
    for (int index = lattice.first(); index < lattice.pastLast(); ++index) {
        if (board.fixtureAt(index) == fixture) return lattice.cellAt(index);
    }
    return std::nullopt;
}

} // namespace

std::vector<Portal> portalsOf(const Board& board) {
    std::vector<Portal> portals;
    if (!board.hasFixtures()) return portals;
    for (int portal = portalNumbers.least; portal <= portalNumbers.most; ++portal) {
        const auto number = static_cast<std::uint8_t>(portal);
        const auto entrance = cellHolding(board, {Fixture::Kind::Entrance, number});
        if (!entrance) continue;
        if (const auto exit = cellHolding(board, {Fixture::Kind::Exit, number}))
            portals.push_back({*entrance, *exit});
    }
    return portals;
}

std::optional<Cell> cellBelow(const Board& board, Cell cell) {
    if (const Fixture fixture = board.fixtureAt(cell); fixture.kind == Fixture::Kind::Entrance)
        return cellHolding(board, {Fixture::Kind::Exit, fixture.number});
    while (++cell.row < board.size().height) {
        if (!board.at(cell).isGap()) return cell;
    }
    return std::nullopt;
}

} // namespace gemline
