#include "ui/menus/records/DuelsPage.hpp"

#include "ui/menus/records/AccuracyChart.hpp"
#include "ui/players/Characters.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/widgets/Buttons.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

Box tallyBar(DuelTally tally) {
    return drawing([tally](Surface& surface, Rect rect) {
               drawBar(surface, rect, 1, theme::bad);
               drawBar(surface, rect, real(tally.wins + tally.ties) / real(tally.games()),
                       theme::muted);
               drawBar(surface, rect, real(tally.wins) / real(tally.games()), theme::good);
           })
        .fixedHeight(theme::gap);
}

/// Only the rules that have been played.
Boxes tallyLines(const Standing& standing, Opponent opponent) {
    Boxes lines;
    for (const RuleSet rules : allOf<RuleSet>()) {
        const DuelTally tally = standing.tallyAgainst(opponent, rules);
        if (tally.games() == 0) continue;
        const std::string ties =
            tally.ties > 0 ? trn("{count} tie", "{count} ties", tally.ties) : "";
        const std::string helped =
            tally.assistedWins > 0
                ? trn("{count} win assisted", "{count} wins assisted", tally.assistedWins)
                : "";
        lines.push_back(
            text(factsOf({labelOf(rules), summaryOf(tally), ties, helped}), theme::small));
    }
    return lines;
}

Box rivalCard(Shell& shell, Opponent opponent) {
    const Standing& standing = shell.profile().standing();
    const DuelTally tally = standing.tallyAgainst(opponent);
    const bool isMet = tally.games() > 0;
    Box portrait =
        icon(portraitOf(opponent, tally.wins > tally.losses ? Mood::Upset : Mood::Calm), 72);
    Box name = wrap(theme::gap, label(rivalAt(opponent).shownName(), theme::figure),
                    tag(labelOf(opponent), theme::muted));
    Box record =
        isMet ? column(theme::tight, tallyBar(tally), tallyLines(standing, opponent))
              : button({"challenge." + std::string(nameOf(opponent)), tr("Challenge"), "swords",
                        [&shell, opponent] {
                            challenge(shell, opponent, shell.settings().row.rules);
                        }})
                    .across(Place::Start);
    return well(
        row(theme::gap, std::move(portrait),
            column(theme::tight, std::move(name), std::move(record)).down(Place::Centre).grown()));
}

Box tacticsCard(Shell& shell) {
    const TacticsRecord& tactics = shell.profile().records().tactics;
    const std::string words = tactics.tried == 0
                                  ? tr("Find the best move, one position at a time.")
                                  : tr("Solved {solved} of {tried}. Longest streak {streak}.",
                                       {{"solved", tactics.solved},
                                        {"tried", tactics.tried},
                                        {"streak", tactics.longestStreak}});
    return well(wrap(
        theme::gap, column(0, heading("target", tr("Tactics")), text(words, theme::small)).grown(),
        button({"tactics", tr("Practise"), "", [&shell] { shell.go(to::Tactics{}); }})));
}

} // namespace

Box duelsPage(Shell& shell) {
    Boxes rivals;
    for (const Opponent opponent : allOf<Opponent>()) rivals.push_back(rivalCard(shell, opponent));
    return column(theme::gap, grid(theme::gap, 250, std::move(rivals), 2),
                  accuracyChart(shell.profile().records()), tacticsCard(shell));
}

} // namespace gemline::ui
