#pragma once

#include "core/grid/board/Terrain.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/sound/Sound.hpp"
#include "words/Message.hpp"

namespace gemline::ui {

/// All that the window knows of a kind of terrain.
struct TerrainLook {
    Terrain kind;
    Message name{};             ///< For a screen reader.
    std::string_view picture{}; ///< In assets/pictures; empty for none.
    Colour debris = theme::white;
    Sound sound = Sound::Crack; ///< When it is hit.
    Message task{};             ///< As a goal.
    Message countedTask{};      ///< As a goal with a number.
};

inline constexpr auto terrainLooks = std::to_array<TerrainLook>({
    {Terrain::None},
    {Terrain::Gap, msgc("spoken", "hole")},
    {Terrain::Ice, msgc("spoken", "on ice"), "terrain_ice1", theme::starlight, Sound::Melt,
     msg("Melt the ice"), msgn("Melt {count} cell of ice", "Melt {count} cells of ice")},
    {Terrain::ThickIce, msgc("spoken", "on thick ice"), "terrain_ice2", theme::starlight,
     Sound::Melt},
    {Terrain::Stone, msgc("spoken", "stone"), "terrain_stone1", theme::stone, Sound::Crack,
     msg("Break the stone"), msgn("Break {count} stone", "Break {count} stones")},
    {Terrain::HardStone, msgc("spoken", "hard stone"), "terrain_stone2", theme::stone},
    {Terrain::Chain, msgc("spoken", "chained"), "terrain_chain", theme::muted, Sound::Melt,
     msg("Break the chains"), msgn("Break {count} chain", "Break {count} chains")},
    {Terrain::Relic, msgc("spoken", "relic"), "terrain_relic", theme::gold, Sound::LevelUp,
     msg("Bring down the relics"), msgn("Bring down {count} relic", "Bring down {count} relics")},
    {Terrain::Moss, msgc("spoken", "moss"), "terrain_moss", theme::moss, Sound::Rustle,
     msg("Clear the moss"), msgn("Clear {count} patch of moss", "Clear {count} patches of moss")},
    {Terrain::Fuse, msgc("spoken", "fuse"), "terrain_fuse", theme::fire, Sound::Melt,
     msg("Put out the fuses"), msgn("Put out {count} fuse", "Put out {count} fuses")},
    {Terrain::Earth, msgc("spoken", "earth"), "terrain_earth", theme::soil, Sound::Rustle,
     msg("Dig out the earth"),
     msgn("Dig out {count} cell of earth", "Dig out {count} cells of earth")},
    {Terrain::Treasure, msgc("spoken", "treasure"), "terrain_treasure", theme::gold, Sound::Award,
     msg("Dig up the treasure"), msgn("Dig up {count} treasure", "Dig up {count} treasures")},
});

constexpr const TerrainLook& lookOf(Terrain terrain) {
    return rowFor(terrainLooks, terrain, &TerrainLook::kind);
}

} // namespace gemline::ui
