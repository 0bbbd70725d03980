#include "ui/grid/board/Fireworks.hpp"

#include "core/grid/rules/Blasts.hpp"
#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/draw/Typeset.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

// More light than this shows nothing more, and costs frames.
constexpr int mostBlasts = 3;
constexpr std::size_t mostRays = 12;
constexpr int shardsAWave = 48;

struct SpecialShow {
    Special special;
    Colour light;
    Sound sound;
    float shake;
};

constexpr auto specialShows = std::to_array<SpecialShow>({
    {Special::Flame, theme::fire, Sound::Flame, 4},
    {Special::Star, theme::starlight, Sound::Star, 3},
    {Special::Prism, theme::wildLight, Sound::Prism, 4},
    {Special::Nova, theme::novaLight, Sound::Nova, 8},
});

const SpecialShow& showOf(Special special) {
    return rowFor(specialShows, special, &SpecialShow::special);
}

struct ComboName {
    Special one;
    Special other;
    std::string_view name;
};

constexpr auto comboNames = std::to_array<ComboName>({
    {Special::Flame, Special::Flame, "Inferno!"},
    {Special::Flame, Special::Star, "Firecross!"},
    {Special::Star, Special::Star, "Starburst!"},
    {Special::Flame, Special::Nova, "Solar flare!"},
    {Special::Star, Special::Nova, "Galaxy!"},
    {Special::Nova, Special::Nova, "Big bang!"},
    {Special::Prism, Special::Flame, "Wildfire!"},
    {Special::Prism, Special::Star, "Starfall!"},
    {Special::Prism, Special::Nova, "Supernova!"},
    {Special::Prism, Special::Prism, "Spectrum!"},
});

/// Draws one wave's blasts in the shapes that the rules give them.
class Pyrotechnics {
public:
    Pyrotechnics(Effects& effects, const BoardGeometry& geometry, bool mayFlash)
        : effects_(&effects), geometry_(geometry), mayFlash_(mayFlash) {}

    void blast(Cell cell, BlastShape shape, Colour colour) const {
        const Point centre = geometry_.pointAt(placeOf(cell));
        if (shape.square >= 0)
            fireball(centre,
                     std::min(real(2 * shape.square + 1) * geometry_.cell, geometry_.rect.width),
                     colour);
        for (const Point way : {Point{1, 0}, Point{0, 1}}) line(centre, way, shape.cross, colour);
        for (const Point way : {Point{1, 1}, Point{1, -1}})
            line(centre, way, shape.diagonals, colour);
        if (shape.cross > 0) burst(centre, 4 * geometry_.cell, colour);
    }

    void rays(Cell cell, const std::vector<PlacedTile>& targets) const {
        const Point centre = geometry_.pointAt(placeOf(cell));
        burst(centre, 3 * geometry_.cell, theme::wildLight);
        for (std::size_t i = 0; i < targets.size(); i += targets.size() / mostRays + 1) {
            const Point target = geometry_.pointAt(placeOf(targets[i].cell));
            if (mayFlash_)
                effects_->beam(centre, target, geometry_.cell * 0.26F, colourOf(targets[i].tile));
            effects_->bolt(centre, target, geometry_.cell * 0.4F, theme::white);
        }
    }

private:
    void burst(Point centre, float diameter, Colour colour) const {
        if (mayFlash_) effects_->sunburst(centre, diameter, colour);
    }

    void fireball(Point centre, float diameter, Colour colour) const {
        if (mayFlash_) effects_->shockwave(centre, diameter * 1.25F, colour);
        effects_->sparks(centre, diameter * 0.55F, colour.towards(theme::pure, 0.4F), 9);
        for (int puff = 0; puff < 3; ++puff) {
            effects_->smoke(centre + heading(2.1F * real(puff)) * (diameter * 0.2F),
                            geometry_.cell * 1.6F, colour.faded(0.8F));
        }
    }

    /// Both ways from `centre` to the edges of the board.
    void line(Point centre, Point way, int halfWidth, Colour colour) const {
        if (halfWidth < 0) return;
        const auto edgeTowards = [&](Point step) {
            Point end = centre;
            while (geometry_.rect.contains(end + step)) end = end + step;
            return end + step * 0.5F;
        };
        const std::array ends{edgeTowards(way * geometry_.cell),
                              edgeTowards(way * -geometry_.cell)};
        if (mayFlash_)
            effects_->beam(ends[0], ends[1], geometry_.cell * real(2 * halfWidth + 1) * 0.9F,
                           colour);
        for (const Point end : ends)
            effects_->bolt(centre, end, geometry_.cell * 0.7F, colour.towards(theme::pure, 0.5F));
    }

    Effects* effects_;
    BoardGeometry geometry_;
    bool mayFlash_;
};

void addBlasts(Effects& effects, const Wave& wave, const BoardGeometry& geometry) {
    std::vector<PlacedTile> specials = wave.cleared;
    std::erase_if(specials,
                  [](const PlacedTile& gem) { return gem.tile.special == Special::None; });
    if (specials.empty() && !wave.combo) return;
    const Pyrotechnics show(effects, geometry, effects.takeFlash());
    if (const auto& combo = wave.combo) {
        show.blast(combo->centre, shapeOf(*combo),
                   showOf(combo->one).light.towards(showOf(combo->other).light, 0.3F));
        if (wave.cleared.empty()) show.rays(combo->centre, wave.changed);
        effects.shake(10);
    }
    specials.resize(
        std::min<std::size_t>(specials.size(), wave.combo ? mostBlasts - 1 : mostBlasts));
    for (const auto& [cell, tile] : specials) {
        if (tile == prismTile) show.rays(cell, wave.cleared);
        show.blast(cell, shapeOf(tile.special), showOf(tile.special).light);
        effects.shake(showOf(tile.special).shake);
    }
}

void addDebris(Effects& effects, const Wave& wave, const BoardGeometry& geometry) {
    const float power = std::min(1 + 0.14F * real(wave.number - 1), 1.7F);
    const int shards = std::clamp((shardsAWave + 8 * wave.number) /
                                      std::max(static_cast<int>(wave.cleared.size()), 1),
                                  1, 4 + 2 * wave.number);
    for (const auto& [cell, tile] : wave.cleared) {
        effects.shatter(geometry.pointAt(placeOf(cell)), geometry.cell * power, colourOf(tile),
                        shards);
        if (layerOf(tile.terrain) == Layer::Block)
            effects.smoke(geometry.pointAt(placeOf(cell)), geometry.cell * 1.3F,
                          colourOf(tile).faded(0.7F));
    }
    for (const Melt& melt : wave.melted)
        effects.shatter(geometry.pointAt(placeOf(melt.cell)), geometry.cell,
                        lookOf(melt.floor).debris, 3);
    for (const auto& [cell, tile] : wave.created) {
        effects.ring(geometry.pointAt(placeOf(cell)), geometry.cell * 2.2F, colourOf(tile));
        effects.sparks(geometry.pointAt(placeOf(cell)), geometry.cell, theme::white, 6);
    }
}

/// In the middle of what was cleared, or beside it if a new special stands or will fall there.
Point placeForPoints(const Wave& wave, const BoardGeometry& geometry) {
    constexpr float halfWidth = 52;
    Point sum;
    for (const PlacedTile& gem : wave.cleared) sum = sum + placeOf(gem.cell);
    const Point middle = geometry.pointAt(sum * (1 / real(wave.cleared.size())));
    const Rect readable = geometry.rect.inset(std::min(halfWidth, geometry.rect.width / 2), 0);
    const auto shifted = [&](float cells) {
        return Point{std::clamp(middle.x + cells * geometry.cell, readable.x, readable.right()),
                     std::max(middle.y, 64.F)};
    };
    for (const float cells : {0.F, 1.F, -1.F, 1.5F, -1.5F, 2.F, -2.F, 3.F, -3.F}) {
        const auto isNear = [&](const PlacedTile& made) {
            return std::abs(geometry.pointAt(placeOf(made.cell)).x - shifted(cells).x) <
                   halfWidth + geometry.cell * 0.4F;
        };
        if (std::ranges::none_of(wave.created, isNear)) return shifted(cells);
    }
    return shifted(0);
}

void addPoints(Effects& effects, const Wave& wave, const BoardGeometry& geometry) {
    const Point centre = placeForPoints(wave, geometry);
    const bool isBig = wave.number > 1 || wave.cleared.size() > 5;
    const Colour colour =
        isBig ? theme::gold : colourOf(wave.cleared.front().tile).towards(theme::pure, 0.6F);
    effects.floatText(withSign(wave.points), centre,
                      (isBig ? theme::title : theme::figure).in(colour));
    if (wave.number < 2) return;
    effects.floatText(fmt::format("Cascade ×{}", wave.number), centre + Point{0, 27},
                      theme::strong);
    effects.sparks(centre, geometry.cell * std::min(real(wave.number), 4.F) * 0.6F, theme::gold,
                   std::min(2 * wave.number, 10));
    if (wave.number > 2) effects.shake(std::min(real(wave.number), 7.F));
}

} // namespace

void addFireworks(Effects& effects, const Phase& phase, const BoardGeometry& geometry) {
    const Wave& wave = phase.wave;
    addBlasts(effects, wave, geometry);
    if (phase.kind == Phase::Kind::Change) {
        for (const auto& [cell, tile] : wave.changed)
            effects.ring(geometry.pointAt(placeOf(cell)), geometry.cell * 1.6F, colourOf(tile));
    }
    if (wave.cleared.empty()) return;
    addDebris(effects, wave, geometry);
    if (wave.points > 0) addPoints(effects, wave, geometry);
}

std::string praiseFor(const Wave& wave) {
    if (wave.isFinale || wave.points == 0) return "";
    for (const ComboName& pair : comboNames) {
        if (wave.combo && wave.combo->is(pair.one, pair.other)) return std::string(pair.name);
    }
    constexpr auto words = std::to_array<std::string_view>(
        {"Lovely!", "Splendid!", "Dazzling!", "Radiant!", "Magnificent!"});
    const int rank = std::max(wave.number - 3, static_cast<int>(wave.cleared.size()) / 14 - 1);
    return rank < 0
               ? ""
               : std::string(words.at(std::min(static_cast<std::size_t>(rank), words.size() - 1)));
}

namespace {

std::vector<Cue> cuesOfClearing(const Wave& wave) {
    std::vector<Cue> cues{{Sound::Match, wave.number - 1}};
    for (const auto& [cell, tile] : wave.cleared) {
        if (tile.special != Special::None)
            cues.push_back({wave.combo ? Sound::Combo : showOf(tile.special).sound});
        if (tile.terrain != Terrain::None) cues.push_back({lookOf(tile.terrain).sound});
    }
    if (!wave.melted.empty()) cues.push_back({lookOf(wave.melted.front().floor).sound});
    if (!wave.created.empty()) cues.push_back({Sound::Made});
    if (!wave.combo && !praiseFor(wave).empty())
        cues.push_back({Sound::Praise, std::max(wave.number - 3, 0)});
    return cues;
}

} // namespace

std::vector<Cue> cuesOf(const Phase& phase) {
    switch (phase.kind) {
    case Phase::Kind::Swap: return {{Sound::Swap}};
    case Phase::Kind::Refusal: return {{Sound::Refuse}};
    case Phase::Kind::Shuffle: return {{Sound::Shuffle}};
    case Phase::Kind::Clear: return cuesOfClearing(phase.wave);
    case Phase::Kind::Change: {
        const Tile tile = phase.wave.changed.front().tile;
        return {{tile.isGem() ? Sound::Prism : lookOf(tile.terrain).sound}};
    }
    default: return {};
    }
}

} // namespace gemline::ui
