#include "ui/grid/challenge/ChallengeIntroScreen.hpp"

#include "core/standing/SeenGems.hpp"
#include "ui/grid/challenge/ChallengeWords.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "words/Dates.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {

ChallengeIntroScreen::ChallengeIntroScreen(Shell& shell, to::ChallengeIntro intro)
    : Screen(shell), game_(std::move(intro.game)),
      costsDailyGold_(playingCostsDailyGold(game_, profile().records(), profile().standing())) {}

Box ChallengeIntroScreen::layout() {
    const bool isShort = shape() == Shape::Sideways;
    Box picture = titledPicture({lookOf(game_.mode).picture(),
                                 1,
                                 {72, 170},
                                 labelOfGame(game_),
                                 game_.day() ? shortDate(*game_.day()) : ""});
    Box body = rowIf(isShort, theme::gap,
                     isShort ? std::move(picture).wide(150, 190) : std::move(picture).grown(),
                     column(theme::gap, facts(), note()).down(Place::Centre).grown());
    Box headline =
        text(tr("{name} challenges you!", {{"name", senderCalled(challenge().sender)}}),
             (shape() == Shape::Wide ? theme::title : theme::figure).in(theme::gold).centred());
    Box sheet = card(column(theme::gap, std::move(headline).fitting(TextFit::Width),
                            list("intro", std::move(body)), wrap(theme::gap, choices())),
                     isShort ? theme::loose : theme::margin);
    return stack(std::move(sheet).widthAtMost(isShort ? 620 : 500).down(Place::Centre))
        .padded(theme::gap);
}

Box ChallengeIntroScreen::facts() const {
    const GridSession& theirs = *challenge().game;
    return well(column(0, text(tr("The result to beat"), theme::small.centred()),
                       text(measureOf(theirs), theme::figure.centred()),
                       text(circumstancesOf(theirs), theme::small.centred())))
        .fitting(TextFit::Width);
}

Box ChallengeIntroScreen::note() const {
    if (costsDailyGold_)
        return parchment(text(warningOfDailyGold(), theme::strong.in(theme::night).centred()));
    const bool isOwn = profile().records().holdsGame(challenge().game->id);
    return text(paragraphOf({isOwn ? tr("This challenge is your own.")
                                   : tr("You get the same board and the same gems."),
                             tr("It does not count for your records.")}),
                theme::body.in(theme::muted).centred());
}

Boxes ChallengeIntroScreen::choices() {
    Box leave = button({"title", tr("Not now"), "", going(to::Title{}), KeyPress{Key::Escape}},
                       Look::Quiet);
    const auto day = Date::fromNumber(game_.seed);
    if (!costsDailyGold_ || day > today())
        return boxesOf(std::move(leave), primary({"accept", tr("Play"), "play", back()}).grown());
    return boxesOf(
        std::move(leave), button({"accept", tr("Play anyway"), "", back()}).grown(),
        primary({"daily", tr("Play the Daily first"), "", [this] { playDailyFirst(); }}).grown());
}

/// The challenge is saved, and waits on the title screen.
void ChallengeIntroScreen::playDailyFirst() {
    profile().save(game_);
    const UnfinishedGame* begun = profile().unfinished(GameKind::Grid, nameOf(Mode::Daily));
    if (begun != nullptr && begun->summary.seed == game_.seed) return shell().resume(*begun);
    shell().start({.mode = Mode::Daily, .seed = game_.seed});
}

} // namespace gemline::ui
