#pragma once

#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

enum class Terrain : std::uint8_t {
    None,
    Gap,
    Ice,
    ThickIce,
    Stone,
    HardStone,
    Chain,
    Relic,
    Moss,
    Fuse,
    Earth,
    Treasure
};

/// How a kind of terrain shares its cell.
enum class Layer : std::uint8_t {
    None,
    Void,  ///< The cell is no part of the board. Gems fall past it.
    Floor, ///< Under the gem, and hit when that gem is cleared.
    OnGem, ///< It holds its gem in place, and goes with it.
    Rider, ///< It moves with its gem, and goes with it.
    Block, ///< It takes the cell and stays. Blasts and matches beside it hit it.
    Loose, ///< It takes the cell and falls. Nothing hits it; it leaves at the bottom.
};

/// All that tells one kind from another. The rules ask this, never which kind they have.
struct TerrainRules {
    Terrain kind;
    std::string_view name;
    char symbol; ///< In a level file.
    Layer layer;
    Terrain afterHit = Terrain::None;
    bool spreads = false; ///< To a gem beside it, after a move that cleared none of it.
};

inline constexpr auto terrainTable = std::to_array<TerrainRules>({
    {Terrain::None, "none", '.', Layer::None},
    {Terrain::Gap, "gap", '-', Layer::Void},
    {Terrain::Ice, "ice", '~', Layer::Floor},
    {Terrain::ThickIce, "thick ice", '=', Layer::Floor, Terrain::Ice},
    {Terrain::Stone, "stone", 's', Layer::Block},
    {Terrain::HardStone, "hard stone", 'h', Layer::Block, Terrain::Stone},
    {Terrain::Chain, "chain", '&', Layer::OnGem},
    {Terrain::Relic, "relic", '$', Layer::Loose},
    {Terrain::Moss, "moss", 'm', Layer::Block, Terrain::None, true},
    {Terrain::Fuse, "fuse", '!', Layer::Rider},
    {Terrain::Earth, "earth", '_', Layer::Block},
    {Terrain::Treasure, "treasure", '{', Layer::Block},
});
static_assert(std::ranges::is_sorted(terrainTable, {}, &TerrainRules::kind));

constexpr const TerrainRules& rulesOf(Terrain terrain) {
    return terrainTable[static_cast<std::size_t>(terrain)];
}

constexpr Layer layerOf(Terrain terrain) {
    return rulesOf(terrain).layer;
}

/// Whether it is something to clear away, as a gap is not.
constexpr bool isObstacle(Terrain terrain) {
    return layerOf(terrain) != Layer::None && layerOf(terrain) != Layer::Void;
}

/// Whether a cell in which this stands holds a gem too.
constexpr bool leavesRoomForGem(Terrain standing) {
    return layerOf(standing) == Layer::None || layerOf(standing) == Layer::OnGem ||
           layerOf(standing) == Layer::Rider;
}

/// What it is when one hit is left: ice, for thick ice. Goals name these.
constexpr Terrain familyOf(Terrain terrain) {
    while (rulesOf(terrain).afterHit != Terrain::None) terrain = rulesOf(terrain).afterHit;
    return terrain;
}

constexpr int hitsToClear(Terrain terrain) {
    int hits = 0;
    for (; terrain != Terrain::None; terrain = rulesOf(terrain).afterHit) ++hits;
    return hits;
}

constexpr auto namesOf(Terrain /*tag*/) {
    return namesOfRows(terrainTable, &TerrainRules::kind);
}

/// A number for each kind, such as how many were cleared.
class PerTerrain {
public:
    int& operator[](Terrain terrain) { return counts_.at(static_cast<std::size_t>(terrain)); }
    int operator[](Terrain terrain) const { return counts_.at(static_cast<std::size_t>(terrain)); }

    bool operator==(const PerTerrain&) const = default;

private:
    std::array<int, terrainTable.size()> counts_{};
};

} // namespace gemline
