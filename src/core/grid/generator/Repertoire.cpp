#include "core/grid/generator/Repertoire.hpp"

#include <algorithm>
#include <utility>

namespace gemline::generator {
namespace {

/// Leaves the options that are allowed, and of those the ones that bring what is required, if any.
void narrowRole(Dial& role, const LevelOrder& order) {
    std::erase_if(role.options, [&](const std::string& option) {
        return !order.allowed.include(featuresIn(option));
    });
    const auto bringsNothing = [&](const std::string& option) {
        return !order.required.overlap(featuresIn(option));
    };
    if (!std::ranges::all_of(role.options, bringsNothing))
        std::erase_if(role.options, bringsNothing);
}

/// What the role brings, whichever option is taken.
BoardFeatures certainIn(const Dial& role) {
    BoardFeatures certain;
    for (const BoardFeature feature : allOf<BoardFeature>()) {
        const auto usesIt = [&](const std::string& option) {
            return featuresIn(option).include({feature});
        };
        if (std::ranges::all_of(role.options, usesIt)) certain.add({feature});
    }
    return certain;
}

std::optional<Cast> narrowed(Cast cast, std::string_view symbols, const LevelOrder& order) {
    std::erase_if(cast.dials, [&](const Dial& dial) {
        return dial.role != Dial::goal && symbols.find(dial.role) == std::string_view::npos;
    });
    BoardFeatures certain = featuresIn(symbols);
    for (Dial& dial : cast.dials) {
        if (dial.role == Dial::goal) continue;
        narrowRole(dial, order);
        if (dial.options.empty()) return std::nullopt;
        certain.add(certainIn(dial));
    }
    if (!order.allowed.include(certain) || !certain.include(order.required)) return std::nullopt;
    return cast;
}

} // namespace

Repertoire repertoireOf(const Pattern& pattern, const LevelOrder& order) {
    Repertoire repertoire;
    const bool isWanted = order.pattern ? order.pattern == pattern.name
                                        : order.targetPercent >= pattern.leastTargetPercent;
    if (!isWanted) return repertoire;
    for (const Drawing& drawing : pattern.drawings) {
        const std::string symbols = symbolsOf(drawing);
        Motif motif{&drawing, {}};
        for (const Cast& cast : pattern.casts) {
            if (auto fitting = narrowed(cast, symbols, order))
                motif.casts.push_back(std::move(*fitting));
        }
        if (!motif.casts.empty()) repertoire.push_back(std::move(motif));
    }
    return repertoire;
}

} // namespace gemline::generator
