#include "core/grid/workshop/Painting.hpp"

#include <algorithm>

namespace gemline {
namespace {

LevelCell brushOf(Terrain terrain) {
    if (layerOf(terrain) == Layer::Floor) return {.tile = {}, .floor = terrain};
    return {{.terrain = terrain, .fuse = terrain == Terrain::Fuse ? usualFuse : std::uint8_t{0}}};
}

LevelCell brushOf(Fixture::Kind kind) {
    return {.tile = {}, .fixture = {kind, rulesOf(Fixture{kind}).usualNumber}};
}

LevelCell withoutParticulars(LevelCell brush) {
    brush.tile.fuse = 0;
    Fixture::Kind kind = brush.fixture.kind;
    if (kind == Fixture::Kind::Exit) kind = Fixture::Kind::Entrance;
    if (rulesOf(brush.fixture).carries) kind = Fixture::Kind::BeltRight;
    brush.fixture = {kind};
    return brush;
}

Tile tilePaintedOver(Tile tile, Tile brush) {
    if (!leavesRoomForGem(brush.terrain) || brush == prismTile) return brush;
    if (!leavesRoomForGem(tile.terrain) || tile == prismTile) tile = {};
    if (brush.letter != cleared) tile.letter = brush.letter;
    if (brush.special != Special::None) tile.special = brush.special;
    if (brush.terrain != Terrain::None)
        tile = {tile.letter, tile.special, brush.terrain, brush.fuse};
    return tile;
}

bool hasFixtureAnywhere(const Board& layout, Fixture fixture) {
    bool found = false;
    layout.size().forEachCell([&](Cell cell) { found |= layout.fixtureAt(cell) == fixture; });
    return found;
}

} // namespace

const std::vector<LevelCell>& brushes() {
    static const std::vector<LevelCell> all = [] {
        using enum Fixture::Kind;
        std::vector<LevelCell> list;
        for (const Terrain terrain : allOf<Terrain>()) list.push_back(brushOf(terrain));
        for (const auto kind : {Entrance, BeltRight, RelicSpring, FuseSpring})
            list.push_back(brushOf(kind));
        for (const Special special : everySpecial) list.push_back({{cleared, special}});
        for (const char letter : gemLetters) list.push_back({{letter}});
        return list;
    }();
    return all;
}

bool isSameBrush(const LevelCell& one, const LevelCell& other) {
    return withoutParticulars(one) == withoutParticulars(other);
}

LevelCell paintedOver(LevelCell cell, const LevelCell& brush) {
    if (brush == LevelCell{} || brush.tile.isGap()) return brush;
    if (cell.tile.isGap()) cell = {};
    if (brush.tile != Tile{}) cell.tile = tilePaintedOver(cell.tile, brush.tile);
    if (brush.floor != Terrain::None) cell.floor = brush.floor;
    if (brush.fixture != Fixture{}) cell.fixture = brush.fixture;
    return cell;
}

std::vector<Cell> regionAround(const Board& layout, Cell cell) {
    const LevelCell content = cellOf(layout, cell);
    std::vector<Cell> region{cell};
    // NOLINTNEXTLINE(modernize-loop-convert): the region grows as it is walked
    for (std::size_t place = 0; place < region.size(); ++place) {
        for (const Direction direction : allOf<Direction>()) {
            const Cell next = neighbour(region[place], direction);
            if (layout.size().contains(next) && cellOf(layout, next) == content &&
                std::ranges::count(region, next) == 0)
                region.push_back(next);
        }
    }
    return region;
}

std::optional<Fixture> nextPortalEnd(const Board& layout) {
    std::optional<Fixture> fresh;
    for (int pair = portalNumbers.least; pair <= portalNumbers.most; ++pair) {
        const auto number = static_cast<std::uint8_t>(pair);
        const Fixture entrance{Fixture::Kind::Entrance, number};
        const Fixture exit{Fixture::Kind::Exit, number};
        const bool hasEntrance = hasFixtureAnywhere(layout, entrance);
        if (hasEntrance != hasFixtureAnywhere(layout, exit)) return hasEntrance ? exit : entrance;
        if (!hasEntrance && !fresh) fresh = entrance;
    }
    return fresh;
}

Board resized(const Board& layout, BoardSize size) {
    Board board = Board::empty(size.height, size.width);
    board.enableTerrain();
    size.forEachCell([&](Cell cell) {
        if (layout.size().contains(cell)) put(board, cell, cellOf(layout, cell));
    });
    return board;
}

} // namespace gemline
