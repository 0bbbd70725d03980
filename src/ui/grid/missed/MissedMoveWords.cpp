#include "ui/grid/missed/MissedMoveWords.hpp"

#include "core/util/Overloaded.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

struct SpecialDeeds {
    Special special;
    Message makes;
    Message setsOff;
};

// TRANSLATORS: "It" is the best move, here and below.
constexpr auto specialDeeds = std::to_array<SpecialDeeds>({
    {Special::Flame, msg("It makes a flame."), msg("It sets off a flame.")},
    {Special::Star, msg("It makes a star."), msg("It sets off a star.")},
    {Special::Prism, msg("It makes a prism."), msg("It sets off a prism.")},
    {Special::Nova, msg("It makes a nova."), msg("It sets off a nova.")},
});

const SpecialDeeds& deedsOf(Special special) {
    return rowFor(specialDeeds, special, &SpecialDeeds::special);
}

std::string sentenceOfAdvantage(const MissedMove& missed) {
    using namespace advantage;
    const Overloaded sentences{
        [](WinsAtOnce wins) {
            if (wins.percent == 100) return tr("It wins the level at once.");
            return tr("It wins the level at once, about {percent} of the time.",
                      {{"percent", percentage(wins.percent)}});
        },
        [](Combines /*tag*/) { return tr("It combines two specials."); },
        [](Makes made) { return tr(deedsOf(made.special).makes); },
        [&](ServesGoal served) {
            served.goal.amount = missed.position.remaining(served.goal);
            return tr("It does more for this goal: {goal}.", {{"goal", taskOf(served.goal)}});
        },
        [](SetsOff used) { return tr(deedsOf(used.special).setsOff); },
        [](ClearsMore more) {
            return trn("It clears about {count} gem, and your move about {fewer}.",
                       "It clears about {count} gems, and your move about {fewer}.", more.gems,
                       {{"fewer", more.insteadOf}});
        },
        [](KeepsSpecial /*tag*/) { return tr("It keeps a special that your move used up."); },
        [&](BetterOverall /*tag*/) {
            return missed.position.rules.goals.empty()
                       ? std::string()
                       : tr("It tends to leave less in the way of the goals.");
        }};
    return std::visit(sentences, missed.advantage);
}

} // namespace

std::string explanationOf(const MissedMove& missed) {
    const std::int64_t roughLead = (missed.lead + 5) / 10 * 10;
    const std::string worth =
        trn("Over a few moves it is worth about {count} point more than yours, on average.",
            "Over a few moves it is worth about {count} points more than yours, on average.",
            roughLead);
    return paragraphOf({tr("This is the best move."), sentenceOfAdvantage(missed),
                        missed.position.rules.goals.empty() ? worth : ""});
}

std::string verdictOn(Retry retry) {
    constexpr auto verdicts = std::to_array<Entry<Retry, Message>>({
        {Retry::AsGoodAsBest, msg("Well found! That is as good as the best move.")},
        {Retry::Better, msg("Better than in your game, but there is a better move still.")},
        {Retry::NoBetter, msg("That is about as good as the move in your game. Try another.")},
        {Retry::Worse, msg("That is worse than the move in your game. Try another.")},
        {Retry::SameAgain, msg("That is the move that you made in your game. Try another.")},
    });
    return tr(lookUp(verdicts, retry));
}

} // namespace gemline::ui
