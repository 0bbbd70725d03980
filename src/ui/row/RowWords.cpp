#include "ui/row/RowWords.hpp"

#include "core/row/coach/KeyMoment.hpp"

namespace gemline::ui {

std::string promptFor(const RowPosition& position) {
    switch (position.hand.getPower()) {
    case GemPower::Bomb: return tr("A bomb blows up the gem on each side of its gap.");
    case GemPower::Wild: return tr("A wildcard joins both its neighbours, whatever their colours.");
    case GemPower::Booster: return tr("A booster adds 3 to its block's multiplier, not 1.");
    case GemPower::None: break;
    }
    if (!position.rules.scoresRuns())
        return tr("Grow a block in your row, or split one in theirs.");
    return tr("Make a run of {length} in your row, or split one in theirs.",
              {{"length", position.rules.runLength}});
}

std::string nameOfTurn(const Review& review, std::size_t move) {
    return isTurningPoint(review, move) ? tr("turning point") : tr("biggest slip");
}

std::string summaryOf(RuleSet rules) {
    const RowRules runs = rulesFor(RuleSet::Runs);
    switch (rules) {
    case RuleSet::Arcade: return tr("Classic, with bombs, wildcards and boosters among the gems.");
    case RuleSet::Runs:
        return tr("Only a run of {length} scores. It blows up, and the gems that close the gap can "
                  "chain. At most {turns} turns.",
                  {{"length", runs.runLength}, {"turns", runs.turnLimit}});
    case RuleSet::Classic: break;
    }
    return tr("Each block of one colour scores its points times its length. It ends when a row "
              "holds {slots} gems.",
              {{"slots", rowSlots}});
}

} // namespace gemline::ui
