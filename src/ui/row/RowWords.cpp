#include "ui/row/RowWords.hpp"

#include "core/Text.hpp"

#include <fmt/format.h>

namespace gemline::ui {

std::string promptFor(const RowSession& game) {
    if (game.computerToMove()) return "The computer is choosing a gap.";
    switch (game.position().hand.getPower()) {
    case GemPower::Bomb: return "A bomb blows up the gem on each side of its gap.";
    case GemPower::Wild: return "A wildcard joins both its neighbours, whatever their colours.";
    case GemPower::Booster: return "A booster adds 3 to its block's multiplier, not 1.";
    case GemPower::None: break;
    }
    const RowRules& rules = game.position().rules;
    const std::string goal =
        rules.scoresRuns() ? fmt::format("Make a run of {}", rules.runLength) : "Grow a block";
    return goal + " in your row, or split one in theirs. Click a gap, or use the arrows and Enter.";
}

std::string tallyOf(const RowSession& game) {
    const Series series = game.series();
    return fmt::format("Series {} – {}{}", series.wins[Seat::One], series.wins[Seat::Two],
                       series.ties > 0 ? ", " + counted(series.ties, "tie") : "");
}

std::string summaryOf(RuleSet rules) {
    const RowRules runs = rulesFor(RuleSet::Runs);
    switch (rules) {
    case RuleSet::Arcade: return "Classic, with bombs, wildcards and boosters among the gems.";
    case RuleSet::Runs:
        return fmt::format(
            "Only a run of {} scores. It blows up and frees its slots, and the gems that "
            "close the gap can chain. At most {} turns.",
            runs.runLength, runs.turnLimit);
    case RuleSet::Classic: break;
    }
    return "Each block of one colour scores its points times its length. It ends when a row holds "
           "16 gems.";
}

} // namespace gemline::ui
