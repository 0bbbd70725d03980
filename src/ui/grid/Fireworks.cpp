#include "ui/grid/Fireworks.hpp"

#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

using theme::fire;
using theme::novaLight;
using theme::starlight;

// More light than this shows nothing more, and costs frames.
constexpr int mostBlasts = 3;
constexpr int mostRays = 12;
constexpr int shardsAWave = 60;

void addCross(Effects& effects, Point centre, Rect board, float thickness, Colour colour) {
    effects.beam({board.x, centre.y}, {board.right(), centre.y}, thickness, colour);
    effects.beam({centre.x, board.y}, {centre.x, board.bottom()}, thickness, colour);
}

void addRays(Effects& effects, Point centre, const Wave& wave, const BoardGeometry& geometry) {
    const std::size_t stride = wave.cleared.size() / mostRays + 1;
    for (std::size_t i = 0; i < wave.cleared.size(); i += stride) {
        const PlacedTile& gem = wave.cleared[i];
        effects.beam(centre, geometry.pointAt(placeOf(gem.cell)), geometry.cell * 0.3F,
                     colourOf(gem.tile));
    }
}

void addBlast(Effects& effects, const PlacedTile& gem, const Wave& wave,
              const BoardGeometry& geometry) {
    const Point centre = geometry.pointAt(placeOf(gem.cell));
    switch (gem.tile.special) {
    case Special::Flame: effects.shockwave(centre, geometry.cell * 3.8F, fire); break;
    case Special::Star:
        addCross(effects, centre, geometry.rect, geometry.cell * 0.9F, starlight);
        break;
    case Special::Nova:
        addCross(effects, centre, geometry.rect, geometry.cell * 3, novaLight);
        break;
    case Special::Prism: addRays(effects, centre, wave, geometry); break;
    case Special::None: break;
    }
}

void addPoints(Effects& effects, const Phase& phase, const BoardGeometry& geometry) {
    const Wave& wave = phase.wave;
    Point sum;
    for (const PlacedTile& gem : wave.cleared) sum = sum + placeOf(gem.cell);
    Point centre = geometry.pointAt(sum * (1 / real(wave.cleared.size())));
    const Rect readable = geometry.rect.inset(std::min(56.F, geometry.rect.width / 2), 0);
    centre = {std::clamp(centre.x, readable.x, readable.right()), std::max(centre.y, 60.F)};

    const bool cascades = phase.waveNumber > 1;
    effects.floatText(withSign(wave.points), centre,
                      theme::title.in(cascades ? theme::gold : theme::white));
    if (!cascades) return;
    effects.floatText(fmt::format("Cascade ×{}", phase.waveNumber), centre + Point{0, 30},
                      theme::strong);
}

} // namespace

void addFireworks(Effects& effects, const Phase& phase, const BoardGeometry& geometry) {
    const Wave& wave = phase.wave;
    if (wave.cleared.empty()) return;
    const int shards = std::clamp(shardsAWave / static_cast<int>(wave.cleared.size()), 1, 8);
    int blasts = 0;
    for (const PlacedTile& gem : wave.cleared) {
        effects.shatter(geometry.pointAt(placeOf(gem.cell)), geometry.cell, colourOf(gem.tile),
                        shards);
        if (gem.tile.special != Special::None && blasts++ < mostBlasts)
            addBlast(effects, gem, wave, geometry);
    }
    for (const PlacedTile& made : wave.created) {
        effects.shockwave(geometry.pointAt(placeOf(made.cell)), geometry.cell * 1.8F,
                          colourOf(made.tile));
    }
    if (wave.points > 0) addPoints(effects, phase, geometry);
}

std::vector<Cue> cuesOf(const Phase& phase) {
    if (phase.kind == Phase::Kind::Swap) return {{Sound::Swap}};
    if (phase.kind == Phase::Kind::Refusal) return {{Sound::Refuse}};
    if (phase.kind == Phase::Kind::Shuffle) return {{Sound::Shuffle}};
    if (phase.kind != Phase::Kind::Clear) return {};

    constexpr auto bySpecial = std::to_array<Entry<Special, Sound>>({{Special::Flame, Sound::Flame},
                                                                     {Special::Star, Sound::Star},
                                                                     {Special::Prism, Sound::Prism},
                                                                     {Special::Nova, Sound::Nova}});
    std::vector<Cue> cues{{Sound::Match, phase.waveNumber - 1}};
    for (const PlacedTile& gem : phase.wave.cleared) {
        if (gem.tile.special == Special::None) continue;
        cues.push_back({lookUp(bySpecial, gem.tile.special)});
    }
    if (!phase.wave.created.empty()) cues.push_back({Sound::Made});
    return cues;
}

} // namespace gemline::ui
