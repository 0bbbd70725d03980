#include "ui/row/RowWords.hpp"

#include "core/row/coach/ReasonWords.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/row/Characters.hpp"

#include <fmt/format.h>

namespace gemline::ui {

namespace {

/// Why a gem that costs them nothing may still belong in their row.
std::string_view purposeOfGift(const RowPosition& position, RowMove move) {
    const RowPosition next = position.after(move);
    if (next.slotsLeft() < position.slotsLeft() && next.leadOf(position.mover) > 0)
        return " That hurries the end while you lead.";
    if (position.rows[position.mover].size() > position.rows[move.row].size())
        return " That keeps your row from filling yet.";
    return "";
}

} // namespace

std::string promptFor(const RowPosition& position) {
    switch (position.hand.getPower()) {
    case GemPower::Bomb: return "A bomb blows up the gem on each side of its gap.";
    case GemPower::Wild: return "A wildcard joins both its neighbours, whatever their colours.";
    case GemPower::Booster: return "A booster adds 3 to its block's multiplier, not 1.";
    case GemPower::None: break;
    }
    const RowRules& rules = position.rules;
    const std::string goal =
        rules.scoresRuns() ? fmt::format("Make a run of {}", rules.runLength) : "Grow a block";
    return goal + " in your row, or split one in theirs. Click a gap, or use the arrows and Enter.";
}

std::string faultOfGreed(const RowPosition& position, const MoveVerdict& greed) {
    return explain(reasonFor(position, greed), {}, "The obvious move");
}

std::string adviceOn(const RowPosition& position, RowMove best) {
    const MoveEffect effect = effectOf(position, best);
    std::string advice = explainMove(position, best) + '.';
    if (effect.endsGame) return advice;
    if (!effect.inOwnRow && effect.deed != Deed::Splits && effect.gain() <= 0)
        advice += purposeOfGift(position, best);
    const MoveVerdict greed = judgeMove(position, chooseMove(Opponent::Greedy, position));
    if (greed.playedPoints <= effect.gain() ||
        asPercent(greed.playedChance) == asPercent(greed.bestChance))
        return advice;
    if (greed.isMistake()) return advice + ' ' + faultOfGreed(position, greed);
    return fmt::format("{} It wins {} of games, and taking the most points {}.", advice,
                       asPercent(greed.bestChance), asPercent(greed.playedChance));
}

std::string accountOf(const RowSession& game, const RowPosition& position, RowMove move) {
    const MoveEffect effect = effectOf(position, move);
    const RowOwners owners = ownersFor(game, position.mover);
    const std::string deed =
        effect.deed == Deed::StandsAlone
            ? fmt::format("Adds a gem to {} row", effect.inOwnRow ? owners.mover : owners.other)
            : capitalised(deedPhrase(effect, owners));
    return effect.scoreChange == 0 ? deed : deed + ": " + withSign(effect.scoreChange);
}

std::string headlineOf(const RowSession& game) {
    const auto winner = game.winner();
    if (!winner) return "A tie";
    return withVerb(game, *winner, "win") + (game.players[*winner].computer ? "" : "!");
}

std::string nameOfTurn(const Review& review, std::size_t move) {
    const MoveVerdict& verdict = review.at(move);
    // Nothing turned on the mistake of a player who was behind already, or who went on to win.
    const bool lostTheLead =
        verdict.bestChance >= 0.5 && review.back().chanceOf(verdict.mover) <= 0.5;
    return !verdict.isMistake() || lostTheLead ? "turning point" : "biggest slip";
}

std::string asPercent(double chance) {
    return fmt::format("{}%", std::lround(100 * chance));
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
        return fmt::format("Only a run of {} scores. It blows up, and the gems that close the gap "
                           "can chain. At most {} turns.",
                           runs.runLength, runs.turnLimit);
    case RuleSet::Classic: break;
    }
    return fmt::format("Each block of one colour scores its points times its length. It ends when "
                       "a row holds {} gems.",
                       rowSlots);
}

} // namespace gemline::ui
