#include "ui/row/RowWords.hpp"

#include "core/row/coach/KeyMoment.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/row/Characters.hpp"

#include <fmt/format.h>

namespace gemline::ui {

std::string promptFor(const RowPosition& position) {
    switch (position.hand.getPower()) {
    case GemPower::Bomb: return "A bomb blows up the gem on each side of its gap.";
    case GemPower::Wild: return "A wildcard joins both its neighbours, whatever their colours.";
    case GemPower::Booster: return "A booster adds 3 to its block's multiplier, not 1.";
    case GemPower::None: break;
    }
    if (!position.rules.scoresRuns()) {
        return "Grow a block in your row, or split one in theirs. Click a gap, or use the arrows "
               "and Enter.";
    }
    return fmt::format("Make a run of {length} in your row, or split one in theirs. Click a gap, "
                       "or use the arrows and Enter.",
                       fmt::arg("length", position.rules.runLength));
}

std::string accountOf(const RowSession& game, const RowPosition& position, RowMove move) {
    const MoveEffect effect = effectOf(position, move);
    const RowOwners owners = ownersFor(game, position.mover);
    std::string caption =
        effect.action == MoveAction::StandsAlone
            ? fmt::format("Adds a gem to {owner} row", fmt::arg("owner", owners.of(effect)))
            : actionCaption(effect, owners);
    if (effect.scoreChange == 0) return caption;
    return fmt::format("{caption}: {points}", fmt::arg("caption", caption),
                       fmt::arg("points", withSign(effect.scoreChange)));
}

std::string headlineOf(const RowSession& game) {
    const auto winner = game.winner();
    if (!winner) return "A tie";
    if (loneHuman(game) == winner) return "You win!";
    const std::string name = shownName(game, *winner);
    return game.players[*winner].computer ? fmt::format("{name} wins", fmt::arg("name", name))
                                          : fmt::format("{name} wins!", fmt::arg("name", name));
}

std::string nameOfTurn(const Review& review, std::size_t move) {
    return isTurningPoint(review, move) ? "turning point" : "biggest slip";
}

std::string tallyOf(const RowSession& game) {
    const Series series = game.series();
    const char* pattern = "Series {one} – {two}";
    if (series.ties == 1) pattern = "Series {one} – {two}, 1 tie";
    if (series.ties > 1) pattern = "Series {one} – {two}, {ties} ties";
    return fmt::format(fmt::runtime(pattern), fmt::arg("one", series.wins[Seat::One]),
                       fmt::arg("two", series.wins[Seat::Two]), fmt::arg("ties", series.ties));
}

std::string summaryOf(RuleSet rules) {
    const RowRules runs = rulesFor(RuleSet::Runs);
    switch (rules) {
    case RuleSet::Arcade: return "Classic, with bombs, wildcards and boosters among the gems.";
    case RuleSet::Runs:
        return fmt::format(
            "Only a run of {length} scores. It blows up, and the gems that close the gap "
            "can chain. At most {turns} turns.",
            fmt::arg("length", runs.runLength), fmt::arg("turns", runs.turnLimit));
    case RuleSet::Classic: break;
    }
    return fmt::format("Each block of one colour scores its points times its length. It ends when "
                       "a row holds {slots} gems.",
                       fmt::arg("slots", rowSlots));
}

} // namespace gemline::ui
