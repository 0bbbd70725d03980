#include "ui/grid/board/PhaseEffects.hpp"

#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/BlastEffects.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

constexpr int shardsAWave = 48;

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

void addPoints(Effects& effects, const Wave& wave, Point centre) {
    const bool isBig = wave.number > 1 || wave.cleared.size() > 5;
    const Colour colour =
        isBig ? theme::gold : colourOf(wave.cleared.front().tile).towards(theme::pure, 0.6F);
    effects.floatText(withSign(wave.points), centre,
                      (isBig ? theme::title : theme::figure).in(colour));
}

void addCascade(Effects& effects, const Wave& wave, Point centre, const BoardGeometry& geometry) {
    if (wave.number < 2) return;
    effects.floatText(tr("Cascade ×{number}", {{"number", wave.number}}), centre + Point{0, 27},
                      theme::strong);
    effects.sparks(centre, geometry.cell * std::min(real(wave.number), 4.F) * 0.6F, theme::gold,
                   std::min(2 * wave.number, 10));
    if (wave.number > 2) effects.shake(std::min(real(wave.number), 7.F));
}

void addFuseEffects(Effects& effects, const Wave& wave, const BoardGeometry& geometry) {
    for (const auto& [cell, tile] : wave.ticked) {
        const Point centre = geometry.pointAt(placeOf(cell));
        if (tile.fuse <= shortFuse) effects.ring(centre, geometry.cell * 2, theme::bad);
        if (tile.fuse > 0) continue;
        effects.sparks(centre, geometry.cell * 3, theme::fire, 24);
        effects.smoke(centre, geometry.cell * 3, theme::stone);
        if (effects.takeFlash()) effects.shockwave(centre, geometry.cell * 9, theme::fire);
        effects.shake(10);
    }
}

/// A spark leaps from each portal in use to its twin, to lead the eye there.
void addPortalEffects(Effects& effects, const Phase& phase, const BoardGeometry& geometry) {
    std::vector<Portal> shown;
    for (const Piece& piece : phase.pieces) {
        for (const Portal& portal : piece.portals) {
            if (std::ranges::count(shown, portal) > 0) continue;
            shown.push_back(portal);
            const Point exit = geometry.squareAt(placeOf(portal.exit)).at(0.5F, 0);
            effects.bolt(geometry.squareAt(placeOf(portal.entrance)).at(0.5F, 1), exit,
                         geometry.cell * 0.08F, theme::starlight.faded(0.6F));
            effects.ring(exit, geometry.cell * 1.4F, theme::starlight);
        }
    }
}

} // namespace

void addPhaseEffects(Effects& effects, const Phase& phase, const BoardGeometry& geometry,
                     WavePoints points) {
    const Wave& wave = phase.wave;
    addBlastEffects(effects, wave, geometry);
    if (phase.kind == Phase::Kind::Change) {
        for (const auto& [cell, tile] : wave.changed)
            effects.ring(geometry.pointAt(placeOf(cell)), geometry.cell * 1.6F, colourOf(tile));
    }
    addFuseEffects(effects, wave, geometry);
    addPortalEffects(effects, phase, geometry);
    for (const auto& [cell, tile] : wave.risen) {
        if (cell.row + 1 < geometry.size.height) continue;
        effects.smoke(geometry.pointAt(placeOf(cell)), geometry.cell * 2, theme::soil);
        effects.shake(6);
    }
    for (const auto& [cell, tile] : wave.given) {
        const Colour colour = lookOf(tile.terrain).debris;
        effects.ring(geometry.pointAt(placeOf(cell)), geometry.cell * 2, colour);
        effects.sparks(geometry.pointAt(placeOf(cell)), geometry.cell, colour, 8);
    }
    if (wave.cleared.empty()) return;
    addDebris(effects, wave, geometry);
    if (wave.points == 0) return;
    const Point centre = placeForPoints(wave, geometry);
    if (points == WavePoints::Shown) addPoints(effects, wave, centre);
    addCascade(effects, wave, centre, geometry);
}

} // namespace gemline::ui
