#include "ui/grid/board/BlastEffects.hpp"

#include "core/grid/rules/Blasts.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/SpecialLooks.hpp"

namespace gemline::ui {
namespace {

// More light than this shows nothing more, and costs frames.
constexpr int mostBlasts = 3;
constexpr std::size_t mostRays = 12;

/// Draws one wave's blasts in the shapes that the rules give them.
class BlastEffects {
public:
    BlastEffects(Effects& effects, const BoardGeometry& geometry, bool mayFlash)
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

/// The more of the board a wave takes, the further its light and its gems fly.
void addEruption(Effects& effects, const Wave& wave, const BoardGeometry& geometry, bool mayFlash) {
    constexpr std::size_t fewestGems = 18;
    constexpr std::size_t mostHurled = 40;
    if (wave.cleared.size() < fewestGems || wave.isFinale) return;
    const float share = real(wave.cleared.size()) / real(geometry.size.cells());
    const Point centre =
        wave.combo ? geometry.pointAt(placeOf(wave.combo->centre)) : geometry.rect.centre();
    if (mayFlash)
        effects.eruption(centre, geometry.rect.width * (0.9F + 1.5F * share), theme::gold);
    effects.shake(8 + 14 * share);
    for (std::size_t i = 0; i < wave.cleared.size(); i += wave.cleared.size() / mostHurled + 1) {
        const auto& [cell, tile] = wave.cleared[i];
        const Point from = geometry.pointAt(placeOf(cell));
        if (tile.letter != cleared)
            effects.hurl(from, (from - centre) * (1 + 2 * share) - Point{0, 4 * geometry.cell},
                         geometry.cell * 0.8F, tile.letter);
    }
}

} // namespace

bool isAWipe(const Wave& wave, BoardSize size) {
    return 2 * std::ssize(wave.cleared) >= size.cells();
}

void addBlastEffects(Effects& effects, const Wave& wave, const BoardGeometry& geometry) {
    std::vector<PlacedTile> specials = wave.cleared;
    std::erase_if(specials,
                  [](const PlacedTile& gem) { return gem.tile.special == Special::None; });
    if (specials.empty() && !wave.combo) return;
    const bool mayFlash = effects.takeFlash();
    addEruption(effects, wave, geometry, mayFlash);
    const BlastEffects blasts(effects, geometry, mayFlash);
    if (const auto& combo = wave.combo) {
        blasts.blast(combo->centre, shapeOf(*combo),
                     lookOf(combo->one).light.towards(lookOf(combo->other).light, 0.3F));
        if (wave.cleared.empty()) blasts.rays(combo->centre, wave.changed);
        effects.shake(10);
    }
    specials.resize(
        std::min<std::size_t>(specials.size(), wave.combo ? mostBlasts - 1 : mostBlasts));
    for (const auto& [cell, tile] : specials) {
        if (tile == prismTile) blasts.rays(cell, wave.cleared);
        blasts.blast(cell, shapeOf(tile.special), lookOf(tile.special).light);
        effects.shake(lookOf(tile.special).shake);
    }
}

} // namespace gemline::ui
