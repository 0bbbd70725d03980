#include "core/row/RowRules.hpp"

namespace gemline {

RowRules rulesFor(RuleSet name) {
    switch (name) {
    case RuleSet::Arcade:
        return {.name = name, .bombPercent = 8, .wildPercent = 7, .boosterPercent = 8};
    case RuleSet::Runs: return {.name = name, .runLength = 3, .turnLimit = 60};
    case RuleSet::Classic: break;
    }
    return {};
}

Gem dealPiece(const RowRules& rules, Random& random) {
    const Gem gem(random);
    const int bombs = rules.bombPercent;
    const int wilds = bombs + rules.wildPercent;
    const int boosters = wilds + rules.boosterPercent;
    if (boosters == 0) return gem;

    // Colourless pieces all take one type, so that those which look alike compare equal.
    const int roll = random.below(100);
    if (roll < bombs) return {GemType{}, 0, GemPower::Bomb};
    if (roll < wilds) return {GemType{}, gem.getPoints(), GemPower::Wild};
    if (roll < boosters) return {gem.getType(), gem.getPoints(), GemPower::Booster};
    return gem;
}

} // namespace gemline
