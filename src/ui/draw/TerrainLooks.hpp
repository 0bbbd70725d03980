#pragma once

#include "core/grid/board/Terrain.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/sound/Sound.hpp"

namespace gemline::ui {

/// All that the window knows of a kind of terrain.
struct TerrainLook {
    Terrain kind;
    std::string_view picture{}; ///< In assets/pictures; empty for none.
    Colour debris = theme::white;
    Sound sound = Sound::Crack; ///< When it is hit.
    std::string_view task{};    ///< As a goal.
};

inline constexpr auto terrainLooks = std::to_array<TerrainLook>({
    {Terrain::None},
    {Terrain::Gap},
    {Terrain::Ice, "terrain_ice1", theme::starlight, Sound::Melt, "Melt the ice"},
    {Terrain::ThickIce, "terrain_ice2", theme::starlight, Sound::Melt},
    {Terrain::Stone, "terrain_stone1", theme::stone, Sound::Crack, "Break the stone"},
    {Terrain::HardStone, "terrain_stone2", theme::stone},
    {Terrain::Chain, "terrain_chain", theme::muted, Sound::Melt, "Break the chains"},
    {Terrain::Relic, "terrain_relic", theme::gold, Sound::LevelUp, "Bring down the relics"},
    {Terrain::Moss, "terrain_moss", theme::moss, Sound::Rustle, "Clear the moss"},
});

constexpr const TerrainLook& lookOf(Terrain terrain) {
    return rowFor(terrainLooks, terrain, &TerrainLook::kind);
}

} // namespace gemline::ui
