#include "core/grid/generator/Designer.hpp"

#include "core/grid/generator/Chance.hpp"
#include "core/grid/text/WorldNames.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline::generator {
namespace {

/// A design may be too easy with a dial one way and too hard with it the other, without end.
constexpr int mostRemedies = 4;
/// After so many have failed, the drawing is to blame. An open order then changes pattern too.
constexpr int designsAMotif = 3;
constexpr int easyTargetPercent = 75;

bool mayBring(const Cast& cast, BoardFeatures features) {
    return std::ranges::any_of(cast.dials, [&](const Dial& dial) {
        return dial.role != Dial::goal && featuresIn(dial.options.front()).overlap(features);
    });
}

/// A cast that lacks what is native is drawn again, once.
const Cast& anyCastOf(const Motif& motif, BoardFeatures native, Random& random) {
    const Cast& first = anyOf(motif.casts, random);
    return mayBring(first, native) ? first : anyOf(motif.casts, random);
}

/// Starts at any pattern, and takes the first that will do.
Repertoire anyRepertoireFor(const LevelOrder& order, Random& random) {
    const std::vector<Pattern>& patterns = levelPatterns();
    const auto first = static_cast<std::size_t>(anyIndexOf(patterns, random));
    for (std::size_t tried = 0; tried < patterns.size(); ++tried) {
        Repertoire repertoire = repertoireOf(patterns[(first + tried) % patterns.size()], order);
        if (!repertoire.empty()) return repertoire;
    }
    throw std::invalid_argument("No pattern can meet that order");
}

} // namespace

Designer::Designer(LevelOrder order, Random random)
    : order_(std::move(order)), random_(random),
      world_(order_.world.value_or(anyOf(levelWorldNames(), random_))),
      style_(styleOfWorld(world_)), palette_(anyOf(style_.palettes, random_)),
      design_(freshDesign()) {}

Level Designer::candidate() const {
    Level level = design_.level(palette_);
    level.card.world = world_;
    return level;
}

void Designer::revise(FlawKind flaw) {
    if (++remedies_ > mostRemedies || !remedy(flaw)) design_ = freshDesign();
}

Motif Designer::nextMotif() {
    const Repertoire repertoire = anyRepertoireFor(order_, random_);
    if (!order_.drawing) return anyOf(repertoire, random_);
    // The very next drawing would come again at the pattern's next turn on a trail.
    const auto count = static_cast<int>(repertoire.size());
    const int stride = count / 2 + 1;
    return repertoire.begin()[(*order_.drawing + stride * motifs_++) % count];
}

Design Designer::freshDesign() {
    remedies_ = 0;
    if (designs_++ % designsAMotif == 0) motif_ = nextMotif();
    const Cast& cast = anyCastOf(motif_, style_.native, random_);
    Design design(*motif_.drawing, cast, random_);
    // An easy level should also be a short one.
    if (order_.targetPercent >= easyTargetPercent) design.turnAllDown();
    return design;
}

/// False if the design is past help.
bool Designer::remedy(FlawKind flaw) {
    using enum FlawKind;
    const auto ease = [&] { return design_.adjust(Adjustment::Easier, random_); };
    switch (flaw) {
    case TooEasy:
    case Lucky: return design_.adjust(Adjustment::Harder, random_);
    case TooHard: return ease() || design_.spareLastPieces();
    case Unfair:
    case Cramped: return ease();
    case Dull:
    case BeyondSkill: return design_.dropSixthColour() || design_.spareLastPieces();
    case Starved:
    case Lopsided:
    case IdleTerrain: break;
    }
    return false;
}

} // namespace gemline::generator
