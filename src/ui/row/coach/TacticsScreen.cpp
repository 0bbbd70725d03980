#include "ui/row/coach/TacticsScreen.hpp"

#include "core/standing/NextTactic.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/coach/ReasonMarks.hpp"
#include "words/Labels.hpp"
#include "words/coach/ReasonWords.hpp"

#include <algorithm>

namespace gemline::ui {
namespace {

TableMessage taskOfTactic(const Tactic& tactic) {
    const RowPosition& position = tactic.position;
    const int limit = position.rules.turnLimit;
    const std::string turns =
        limit > 0 ? trn("{count} turn left", "{count} turns left", limit - position.turnsPlayed)
                  : "";
    return {factsOf({tr("Find the best move"), turns}),
            paragraphOf({tactic.isOwnMistake ? tr("You missed it in one of your own games.") : "",
                         tr("Best means likeliest to win, which may not be the most points."),
                         position.hand.getPower() != GemPower::None ? promptFor(position) : ""}),
            theme::gold};
}

TableMessage praiseOf(const Tactic& tactic, RowMove answer) {
    return {tr(tactic.isOwnMistake ? msg("Right! It wins {chance}; your old move {instead}")
                                   : msg("Right! It wins {chance}; the tempting move {instead}"),
               {{"chance", asPercent(tactic.chances.of(answer).fraction())},
                {"instead", asPercent(tactic.chances.of(tactic.decoy).fraction())}}),
            faultOfDecoy(tactic, answer), theme::good};
}

TableMessage correctionOf(const Reason& reason) {
    return {tr("That wins {chance}; the best wins {best}",
               {{"chance", asPercent(reason.verdict.playedChance)},
                {"best", asPercent(reason.verdict.bestChance)}}),
            explain(reason), theme::bad};
}

/// On the table that the answer leaves. A burst may have taken its gap away.
std::vector<Mark> marksOfDecoy(const Tactic& tactic, RowMove answer) {
    RowMove place = tactic.decoy;
    if (place.row == answer.row) {
        if (!tactic.position.preview(answer).bursts.empty()) return {};
        place.gap += place.gap > answer.gap ? 1 : 0;
    }
    return {
        {place, tactic.isOwnMistake ? trc("move", "Old") : trc("move", "Tempting"), theme::bad}};
}

} // namespace

TacticsScreen::TacticsScreen(Shell& shell)
    : ExerciseScreen(shell, Opponent::Expert), rules_(shell.settings().row.rules) {
    seekNext();
}

Box TacticsScreen::layout() {
    Box rules =
        button({"rules", labelOf(rules_), "sliders", [this] { changeRules(); }}, Look::Quiet);
    return layoutWith(
        {"back", tr("Back"), "back", back(), KeyPress{Key::Escape}},
        {"next", tr("Next"), "", [this] { isWaiting_ = true; }, std::nullopt, !isWaiting_},
        std::move(rules).grown());
}

bool TacticsScreen::advance(Tick tick) {
    const bool wasWaiting = isWaiting_;
    if (auto next = isWaiting_ ? next_.take() : std::nullopt) {
        isWaiting_ = false;
        tactic_ = std::move(next);
        judgement_ = {};
        marks_ = {};
        pose(tactic_->position);
    }
    return ExerciseScreen::advance(tick) || wasWaiting;
}

void TacticsScreen::seekNext() {
    next_.startInSteps(nextTactic(profile().records(), rules_));
}

void TacticsScreen::changeRules() {
    constexpr auto all = allOf<RuleSet>();
    rules_ = all.at((static_cast<std::size_t>(rules_) + 1) % all.size());
    isWaiting_ = true;
    seekNext();
}

void TacticsScreen::answer(RowMove move) {
    if (isWaiting_) return;
    const bool isRight = tactic_->isSolvedBy(move);
    if (isRight) {
        judgement_ = Worded<TableMessage>([this, move] { return praiseOf(*tactic_, move); });
        marks_ = Worded<std::vector<Mark>>([this, move] { return marksOfDecoy(*tactic_, move); });
    } else {
        const Reason reason = reasonFor(tactic_->position, tactic_->judge(move));
        judgement_ = Worded<TableMessage>([reason] { return correctionOf(reason); });
        marks_ = Worded<std::vector<Mark>>(
            [this, reason] { return marksOfMistake(tactic_->position, reason); });
    }
    profile().record({.tactics = afterTactic(record(), *tactic_, isRight)});
    shell().sound(isRight ? Cue{Sound::Award, std::min(record().streak, 5)} : Cue{Sound::Refuse});
    close(isRight ? std::optional(move) : std::nullopt);
    seekNext();
}

TableMessage TacticsScreen::heading() const {
    return {factsOf({shape() == Shape::Upright ? "" : tr("Tactics"),
                     trc("difficulty", "Level {number}", {{"number", tacticLevelOf(record())}})}),
            tr("Streak {streak}, longest {longest}",
               {{"streak", record().streak}, {"longest", record().longestStreak}})};
}

TableMessage TacticsScreen::message() const {
    if (isWaiting_) return {tr("Tactics"), tr("Looking for a good one."), theme::gold};
    return isOpen() ? taskOfTactic(*tactic_) : judgement_.get();
}

} // namespace gemline::ui
