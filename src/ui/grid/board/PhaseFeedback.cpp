#include "ui/grid/board/PhaseFeedback.hpp"

#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/SpecialLooks.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

struct ComboName {
    Special one;
    Special other;
    Message name;
};

constexpr auto comboNames = std::to_array<ComboName>({
    {Special::Flame, Special::Flame, msgc("combination", "Inferno!")},
    {Special::Flame, Special::Star, msgc("combination", "Firecross!")},
    {Special::Star, Special::Star, msgc("combination", "Starburst!")},
    {Special::Flame, Special::Nova, msgc("combination", "Solar flare!")},
    {Special::Star, Special::Nova, msgc("combination", "Galaxy!")},
    {Special::Nova, Special::Nova, msgc("combination", "Big bang!")},
    {Special::Prism, Special::Flame, msgc("combination", "Wildfire!")},
    {Special::Prism, Special::Star, msgc("combination", "Starfall!")},
    {Special::Prism, Special::Nova, msgc("combination", "Supernova!")},
    {Special::Prism, Special::Prism, msgc("combination", "Spectrum!")},
});

std::vector<Cue> cuesOfClearing(const Wave& wave) {
    std::vector<Cue> cues{{Sound::Match, wave.number - 1}};
    for (const auto& [cell, tile] : wave.cleared) {
        if (tile.special != Special::None)
            cues.push_back({wave.combo ? Sound::Combo : lookOf(tile.special).sound});
        if (tile.terrain != Terrain::None) cues.push_back({lookOf(tile.terrain).sound});
    }
    if (!wave.melted.empty()) cues.push_back({lookOf(wave.melted.front().floor).sound});
    if (!wave.created.empty()) cues.push_back({Sound::Made});
    if (!wave.combo && !praiseFor(wave).empty())
        cues.push_back({Sound::Praise, std::max(wave.number - 3, 0)});
    return cues;
}

/// A short fuse hisses higher with each move.
std::vector<Cue> cuesOfTicks(const Wave& wave) {
    const auto fuseOf = [](const PlacedTile& gem) { return gem.tile.fuse; };
    const int shortest = fuseOf(std::ranges::min(wave.ticked, {}, fuseOf));
    if (shortest > shortFuse) return {{Sound::Tick}};
    return {{Sound::Fuse, shortFuse - shortest}};
}

std::vector<Cue> cuesOfFall(const Phase& phase) {
    const auto passesAPortal = [](const Piece& piece) { return !piece.portals.empty(); };
    if (std::ranges::none_of(phase.pieces, passesAPortal)) return {};
    return {{Sound::Portal}};
}

} // namespace

std::vector<Cue> cuesOf(const Phase& phase) {
    switch (phase.kind) {
    case Phase::Kind::Swap: return {{Sound::Swap}};
    case Phase::Kind::Refusal: return {{Sound::Refuse}};
    case Phase::Kind::Shuffle: return {{Sound::Shuffle}};
    case Phase::Kind::Clear: return cuesOfClearing(phase.wave);
    case Phase::Kind::Tick: return cuesOfTicks(phase.wave);
    case Phase::Kind::BurnOut: return {{Sound::Nova}};
    case Phase::Kind::Descent: return {{Sound::Flame}, {Sound::LevelUp}};
    case Phase::Kind::Gift: return {{Sound::Spring}};
    case Phase::Kind::Shift: return {{Sound::Belt}};
    case Phase::Kind::Fall: return cuesOfFall(phase);
    case Phase::Kind::Change: {
        const Tile tile = phase.wave.changed.front().tile;
        return {{tile.isGem() ? Sound::Prism : lookOf(tile.terrain).sound}};
    }
    default: return {};
    }
}

std::string praiseFor(const Wave& wave) {
    if (wave.isFinale) return "";
    for (const ComboName& pair : comboNames) {
        if (wave.combo && wave.combo->is(pair.one, pair.other)) return tr(pair.name);
    }
    constexpr auto words = std::to_array<Message>(
        {msgc("praise", "Lovely!"), msgc("praise", "Splendid!"), msgc("praise", "Dazzling!"),
         msgc("praise", "Radiant!"), msgc("praise", "Magnificent!")});
    const int rank = std::max(wave.number - 3, static_cast<int>(wave.cleared.size()) / 14 - 1);
    return rank < 0 ? "" : tr(words.at(std::min(static_cast<std::size_t>(rank), words.size() - 1)));
}

} // namespace gemline::ui
