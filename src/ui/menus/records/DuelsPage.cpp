#include "ui/menus/records/DuelsPage.hpp"

#include "core/standing/RivalRatings.hpp"
#include "ui/duel/DuelChoices.hpp"
#include "ui/menus/records/AccuracyChart.hpp"
#include "ui/menus/records/HistoryPage.hpp"
#include "ui/menus/records/RatingChart.hpp"
#include "ui/players/Characters.hpp"
#include "ui/widgets/Inputs.hpp"
#include "words/DuelLabels.hpp"
#include "words/Labels.hpp"

#include <cmath>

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
Boxes tallyLines(const DuelStanding& standing, Opponent opponent, GameKind game) {
    Boxes lines;
    for (const DuelKind rules : allOf<DuelKind>()) {
        const DuelTally tally = standing.tallyAgainst(opponent, rules);
        if (gameOf(rules) != game || tally.games() == 0) continue;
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

Box rivalCard(Shell& shell, Opponent opponent, DuelKind kind) {
    const DuelStanding& standing = shell.profile().standing().duels();
    const DuelTally tally = standing.tallyAgainst(opponent, gameOf(kind));
    const bool isMet = tally.games() > 0;
    Box portrait =
        icon(portraitOf(opponent, tally.wins > tally.losses ? Mood::Upset : Mood::Calm), 72);
    Box name = wrap(theme::gap, label(rivalAt(opponent).shownName(), theme::figure),
                    tag(labelOf(opponent), theme::muted));
    Box record =
        isMet ? column(theme::tight, tallyBar(tally), tallyLines(standing, opponent, gameOf(kind)))
              : button({"challenge." + std::string(nameOf(opponent)), tr("Challenge"), "swords",
                        [&shell, opponent, kind] { challenge(shell, opponent, kind); }})
                    .across(Place::Start);
    return well(
        row(theme::gap, std::move(portrait),
            column(theme::tight, std::move(name), std::move(record)).down(Place::Centre).grown()));
}

Box suitedRivalLine(Shell& shell, Opponent rival, DuelKind kind) {
    const Arguments name{{"name", rivalAt(rival).shownName()}};
    return wrap(
        theme::gap,
        row(theme::gap, icon(portraitOf(rival), theme::iconSize),
            text(tr("{name} is nearest to your strength.", name)).down(Place::Centre).grown())
            .grown(),
        button({"suited", tr("Face {name}", name), "swords",
                [&shell, rival, kind] { challenge(shell, rival, kind); }}));
}

Box ratingCard(Shell& shell, DuelKind kind) {
    const PlayerRating& rating = shell.profile().standing().duels().rating(gameOf(kind));
    Box title = heading("chart", tr("Your rating"));
    if (rating.games() == 0)
        return well(column(
            theme::tight, std::move(title),
            text(tr("Finish an unassisted game against a rival to get a rating."), theme::small)));
    const std::string doubt =
        // TRANSLATORS: How far the player's true strength may be from the rating.
        trn("Give or take {doubt}, after {count} game", "Give or take {doubt}, after {count} games",
            rating.games(), {{"doubt", std::lround(rating.now().doubt())}});
    Box top = row(theme::gap, column(0, std::move(title), text(doubt, theme::small)).grown(),
                  label(figureOf(rating.now()), theme::title.in(theme::gold)));
    return well(column(theme::gap, std::move(top).fitting(TextFit::Width),
                       ratingChart(rating, kind),
                       suitedRivalLine(shell, rivalNearest(rating.now().value, kind), kind)));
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

Box pageOfGame(Shell& shell, GameKind game) {
    const DuelKind kind = chosenKind(shell.settings(), game);
    Boxes rivals;
    for (const Opponent rival : allOf<Opponent>()) rivals.push_back(rivalCard(shell, rival, kind));
    return column(theme::gap, ratingCard(shell, kind), grid(theme::gap, 250, std::move(rivals), 2),
                  accuracyChart(shell.profile(), game),
                  tacticsCard(shell).onlyIf(game == GameKind::Row));
}

} // namespace

Box duelsPage(Shell& shell, DuelsChoice& chosen) {
    const auto option = [&chosen](std::string key, std::string name, std::optional<GameKind> game) {
        return Option{std::move(key), std::move(name), chosen.game == game,
                      [&chosen, game] { chosen = {game}; }};
    };
    return column(theme::gap,
                  choice("duels", {option("row", labelOfDuel(GameKind::Row), GameKind::Row),
                                   option("versus", labelOfDuel(GameKind::Grid), GameKind::Grid),
                                   option("history", trc("of duels", "History"), std::nullopt)}),
                  chosen.game ? pageOfGame(shell, *chosen.game) : historyPage(shell, chosen.page));
}

} // namespace gemline::ui
