#include "core/row/coach/Tactic.hpp"

#include <algorithm>
#include <array>

namespace gemline {

bool Tactic::isSolvedBy(RowMove answer) const {
    return position.isLegal(answer) && costOf(answer) <= excusableLoss;
}

std::size_t Tactic::rightAnswers() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(chances.ranking(), [this](const RatedMove& rated) {
            return chances.best().chance - rated.chance <= excusableLoss;
        }));
}

Reason Tactic::reasonFor(RowMove answer) const {
    return gemline::reasonFor(position, {.mover = position.mover,
                                         .played = decoy,
                                         .best = answer,
                                         .playedChance = chances.of(decoy).fraction(),
                                         .bestChance = chances.of(answer).fraction(),
                                         .playedPoints = effectOf(position, decoy).gain(),
                                         .bestPoints = effectOf(position, answer).gain()});
}

/// It is harder the more moves there are to each right one, the more points the decoy takes, and
/// the less that costs.
int Tactic::level() const {
    constexpr std::array hardestOfLevel{5, 12};
    constexpr Range<int> weights{-6, 6};
    const auto choices = static_cast<int>(chances.ranking().size() / rightAnswers());
    const int forgone = effectOf(position, decoy).gain() - effectOf(position, solution()).gain();
    const int blatancy = costOf(decoy).millionths / Chance::percent(5).millionths;
    const int hardness = choices + weights.clamp(forgone / averagePoints) - weights.clamp(blatancy);
    const auto passed = std::ranges::lower_bound(hardestOfLevel, hardness) - hardestOfLevel.begin();
    return tacticLevels.least + static_cast<int>(passed);
}

} // namespace gemline
