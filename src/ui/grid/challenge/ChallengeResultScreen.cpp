#include "ui/grid/challenge/ChallengeResultScreen.hpp"

#include "core/grid/session/Challenge.hpp"
#include "core/standing/SeenGems.hpp"
#include "ui/grid/challenge/ChallengeWords.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

std::strong_ordering outcomeOfChallenge(const GridSession& game) {
    return compareResults(game, *game.challenge.value().game);
}

} // namespace

ChallengeResultScreen::ChallengeResultScreen(Shell& shell, to::ChallengeResult result)
    : ResultScreen(shell, std::is_gt(outcomeOfChallenge(result.game)), {}, std::move(result.undo)),
      game_(std::move(result.game)), outcome_(outcomeOfChallenge(game_)) {}

Box ChallengeResultScreen::layout() {
    Box sides = row(theme::gap,
                    side(trc("player's name", "You"), game_, std::is_gt(outcome_)).named("yours"),
                    side(senderCalled(challenge().sender), *challenge().game, std::is_lt(outcome_))
                        .named("theirs"));
    Box details =
        column(theme::gap, std::move(sides),
               text(factsOf({labelOfGame(game_), tr("Not recorded")}), theme::small.centred()));
    const Action again{"again", trc("icon", "Retry"), "restart",
                       [this] { shell().startAnotherLike(game_); }};
    return stack(
        shortcut({Key::R}, again.press),
        resultLayout(
            {headline(), nothing(), std::move(details), trc("icon", "Board"), again,
             boxesOf(button({"watch", tr("Watch their game"), "play", [this] { watch(); }}),
                     mainStep())}));
}

std::string ChallengeResultScreen::headline() const {
    if (std::is_eq(outcome_)) return tr("A tie");
    return std::is_gt(outcome_) ? tr("You win!") : tr("Not this time");
}

Box ChallengeResultScreen::side(std::string name, const GridSession& game, bool hasWon) const {
    const float arrival = easeBack(progress(0.3F, 0.45F));
    Box award = drawing([hasWon, arrival](Surface& surface, Rect rect) {
        drawMedal(surface, hasWon ? Medal::Gold : Medal::Silver, hasWon ? "crown" : "swords",
                  rect.centre(), rect.fitted(1).height * arrival * (hasWon ? 1 : 0.75F));
    });
    Box words = column(
        0, nameLabel(std::move(name), theme::large.centred()),
        text(measureOf(game), theme::figure.in(hasWon ? theme::gold : theme::white).centred()),
        text(circumstancesOf(game), theme::small.centred()));
    Box pane = well(column(theme::tight, std::move(award).tall(44, 120), std::move(words)))
                   .rounded(theme::radius)
                   .fitting(TextFit::Width);
    return outlined(std::move(pane), theme::gold.faded(hasWon ? 1 : 0)).wide(0, 280).grown();
}

/// A game with no moves makes no code.
Box ChallengeResultScreen::mainStep() {
    const Challenge* answered = challenge().answered.get();
    if (answered != nullptr && answered->game->history.moves() == game_.history.moves())
        return primary({"done", tr("Done"), "", going(to::Title{})}); // The friend has this game.
    // TRANSLATORS: It sends the friend the player's own result, as a challenge in return.
    return primary({"answer", tr("Send yours"), "share", going(to::Share{game_}), std::nullopt,
                    game_.history.played() > 0});
}

void ChallengeResultScreen::watch() {
    const auto cost = costOfWatching(game_, profile().records(), profile().standing());
    if (cost && !std::exchange(isWarnedOfWatching_, true))
        return shell().notify(std::holds_alternative<PuzzleGold>(*cost)
                                  ? tr("Watching costs this puzzle's gold. Press again to watch.")
                                  : tr("Watching costs this Daily's gold. Press again to watch."));
    shell().go(to::Watch{*challenge().game, senderCalled(challenge().sender)});
}

} // namespace gemline::ui
