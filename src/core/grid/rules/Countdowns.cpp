#include "core/grid/rules/Countdowns.hpp"

#include <optional>
#include <utility>

namespace gemline {
namespace {

std::optional<Tile> giftAt(Cell cell, const GridPosition& position) {
    const Fixture fixture = position.board.fixtureAt(cell);
    const Terrain gift = rulesOf(fixture).gives;
    const Tile gem = position.board.at(cell);
    if (gift == Terrain::None || position.progress.moves % fixture.number != 0 || !gem.isPlainGem())
        return std::nullopt;
    if (leavesRoomForGem(gift)) return Tile{gem.letter, Special::None, gift, usualFuse};
    return lacksRelics(position) ? std::optional(Tile{.terrain = gift}) : std::nullopt;
}

} // namespace

void burnFuses(GridPosition& position, std::vector<Wave>* record) {
    std::vector<PlacedTile> ticked;
    position.board.size().forEachCell([&](Cell cell) {
        Tile tile = position.board.at(cell);
        if (tile.fuse == 0) return;
        position.progress.hasBurntOut |= --tile.fuse == 0;
        position.board.put(cell, tile);
        if (record != nullptr) ticked.push_back({cell, tile});
    });
    if (!ticked.empty()) record->emplace_back().ticked = std::move(ticked);
}

void runSprings(GridPosition& position, std::vector<Wave>* record) {
    std::vector<PlacedTile> given;
    position.board.size().forEachCell([&](Cell cell) {
        const auto gift = giftAt(cell, position);
        if (!gift) return;
        position.board.put(cell, *gift);
        if (record != nullptr) given.push_back({cell, *gift});
    });
    if (!given.empty()) record->emplace_back().given = std::move(given);
}

bool lacksRelics(const GridPosition& position) {
    const Goal* goal = position.rules.goals.about(Terrain::Relic);
    return goal != nullptr && position.remaining(*goal) > position.board.countOf(Terrain::Relic);
}

} // namespace gemline
