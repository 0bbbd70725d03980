#include "core/grid/rules/LevelFaults.hpp"

#include "core/grid/rules/Belts.hpp"
#include "core/grid/rules/Portals.hpp"

namespace gemline {
namespace {

using FaultKind = LevelFault::Kind;
using MaybeFault = std::optional<FaultKind>;

template <class Test>
int countOfFixtures(const Board& board, Test test) {
    return board.size().countCellsWhere([&](Cell cell) { return test(board.fixtureAt(cell)); });
}

MaybeFault faultOfPortal(Fixture end, const Board& board) {
    const auto countOf = [&](Fixture::Kind kind) {
        return countOfFixtures(board,
                               [&](Fixture any) { return any == Fixture{kind, end.number}; });
    };
    if (countOf(end.kind) > 1) return FaultKind::PortalRepeated;
    if (countOf(Fixture::Kind::Exit) == 0) return FaultKind::PortalLacksExit;
    if (countOf(Fixture::Kind::Entrance) == 0) return FaultKind::PortalLacksEntrance;
    return std::nullopt;
}

MaybeFault faultOfBelt(Cell cell, const Board& board) {
    const auto ahead = beltAhead(board, cell);
    if (ahead && beltBehind(board, *ahead) != cell) return FaultKind::BeltsMerge;
    if (!ahead && !beltBehind(board, cell)) return FaultKind::BeltOfOneCell;
    return std::nullopt;
}

MaybeFault faultOfRelicSpring(Cell cell, const Level& level) {
    if (isAtBottom(level.layout, cell)) return FaultKind::SpringAtBottom;
    const Goal* goal = level.rules.goals.about(Terrain::Relic);
    if (goal == nullptr || goal->amount == 0) return FaultKind::SpringLacksGoal;
    return std::nullopt;
}

MaybeFault faultOfCell(Cell cell, const Level& level) {
    const Board& layout = level.layout;
    const Tile tile = layout.at(cell);
    const Fixture fixture = layout.fixtureAt(cell);
    if (layout.isMatched(cell)) return FaultKind::AlreadyMatched;
    if (tile.terrain == Terrain::Fuse && tile.fuse == 0) return FaultKind::FuseBurntOut;
    const bool isEntrance = fixture.kind == Fixture::Kind::Entrance;
    if (layerOf(tile.terrain) == Layer::Loose && !isEntrance && isAtBottom(layout, cell))
        return FaultKind::RelicAtBottom;
    if (fixture.isPortalEnd()) return faultOfPortal(fixture, layout);
    if (rulesOf(fixture).carries) return faultOfBelt(cell, layout);
    if (rulesOf(fixture).gives == Terrain::Relic) return faultOfRelicSpring(cell, level);
    return std::nullopt;
}

MaybeFault faultOfTerrainGoal(Terrain terrain, int amount, const Board& layout) {
    const auto givesIt = [&](Fixture any) { return rulesOf(any).gives == terrain; };
    if (amount > 0 && countOfFixtures(layout, givesIt) > 0) return std::nullopt;
    if (layout.countOf(terrain) == 0) return FaultKind::TerrainAbsent;
    if (layout.countOf(terrain) < amount && !rulesOf(terrain).spreads)
        return FaultKind::TooLittleTerrain;
    return std::nullopt;
}

MaybeFault faultOfGoal(const Goal& goal, const Level& level) {
    return goal.visit(
        [](Goal::Points /*tag*/) { return MaybeFault(); },
        [&](Goal::Colour colour) {
            return level.rules.coloursInPlay().include(colour.letter)
                       ? MaybeFault()
                       : MaybeFault(FaultKind::ColourNeverComes);
        },
        [](Special /*special*/) { return MaybeFault(); },
        [&](Terrain terrain) { return faultOfTerrainGoal(terrain, goal.amount, level.layout); });
}

} // namespace

std::vector<LevelFault> faultsOf(const Level& level) {
    std::vector<LevelFault> faults;
    level.layout.size().forEachCell([&](Cell cell) {
        if (const auto kind = faultOfCell(cell, level)) faults.push_back({*kind, cell});
    });
    for (const Goal& goal : level.rules.goals) {
        if (const auto kind = faultOfGoal(goal, level)) faults.push_back({*kind, {}, goal});
    }
    if (level.rules.goals.empty()) faults.push_back({FaultKind::NoGoal});
    if (level.deal(0).position().isOver()) faults.push_back({FaultKind::NoRoomForMove});
    return faults;
}

} // namespace gemline
