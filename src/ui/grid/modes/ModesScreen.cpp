#include "ui/grid/modes/ModesScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/standing/DailyStanding.hpp"
#include "core/standing/JourneyStanding.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

std::string dailyStatus(const DailyStanding& daily) {
    const int streak = daily.streak(today());
    const std::string days = streak > 0 ? tr("streak {days}", {{"days", streak}}) : "";
    if (daily.attemptOn(today()) == nullptr) return factsOf({tr("New today"), days});
    return factsOf(
        {daily.isFinished(today()) ? trc("the day's board", "Done") : tr("Ended early"), days});
}

std::string expeditionStatus(const LevelStanding& trail) {
    if (trail.furthest() == 0) return "";
    return factsOf(
        {tr("Level {number}", {{"number", trail.furthest()}}), countOfStars(trail.stars())});
}

} // namespace

Box ModesScreen::layout() {
    Boxes cards;
    for (const ModeLook& look : modeLooks()) {
        if (!look.partOf) cards.push_back(modeCard(look));
    }
    cards.push_back(workshopCard());
    return page(
        {.title = labelOf(GameKind::Grid),
         .body = column(theme::gap, versusCard(), grid(theme::gap, 150, std::move(cards), 4)),
         .width = 860});
}

Box ModesScreen::versusCard() {
    const std::string id(versusName);
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, versusName);
    const auto choose = going(to::NewVersusGame{});
    const Action play = waiting != nullptr ? Action{id + ".play", tr("Continue"), "",
                                                    [this, waiting] { shell().resume(*waiting); }}
                                           : Action{id + ".play", tr("Play"), "", choose};
    Box words = column(theme::tight,
                       text(tr("Two players, one board. Face a rival or a friend."), theme::small)
                           .padded(2, 0)
                           .grown(),
                       row(theme::tight,
                           button(play, waiting != nullptr ? Look::Primary : Look::Button)
                               .described(spokenList({labelOfVersus(), play.text}))
                               .grown(),
                           glyphButton({id + ".more", tr("New game"), "tiles", choose})
                               .onlyIf(waiting != nullptr)));
    Box picture = titledPicture({"card_versus", 3, {84, 92}, labelOfVersus()});
    return well(row(theme::gap,
                    tile(id, choose, std::move(picture))
                        .wide(0, 0)
                        .grown(shape() == Shape::Upright ? 1 : 2),
                    std::move(words).wide(150, 150).grown()),
                theme::tight);
}

Box ModesScreen::workshopCard() {
    const auto levels = std::ssize(profile().levels());
    Box picture = titledPicture({"card_workshop", 1, pictureHeight(), labelOfWorkshop(),
                                 levels > 0 ? trn("{count} level", "{count} levels", levels) : ""});
    return well(
        column(
            theme::tight, tile("workshop", going(to::MyLevels{}), std::move(picture)),
            text(tr("Draw a level, and send it to a friend."), theme::small).padded(2, 0).grown(),
            button({"workshop.open", tr("My levels"), "", going(to::MyLevels{})})),
        theme::tight);
}

Extent ModesScreen::pictureHeight() const {
    return {84, shape() == Shape::Wide ? 112.F : 104.F};
}

Box ModesScreen::modeCard(const ModeLook& look) {
    const std::string id(nameOf(look.mode));
    const GridSetup setup = setupOf(look.mode);
    const Variant variant = variantFor(setup);
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, id);
    const bool isWaiting = waiting != nullptr;
    const std::function<void()> resume = [this, waiting] { shell().resume(*waiting); };
    const std::function<void()> begin = [this, &look, setup] {
        look.chooser != nullptr ? shell().go(look.chooser(nullptr)) : shell().start(setup);
    };
    std::string blurb = variant == Variant{look.mode} ? tr(look.blurb) : labelOf(variant);
    if (isWaiting)
        blurb =
            factsOf({labelOf(waiting->summary),
                     trn("{count} move so far", "{count} moves so far", waiting->summary.played)});

    const bool isFirst = look.mode == modeLooks().front().mode;
    Box picture =
        titledPicture({look.picture(), 1, pictureHeight(), labelOf(look.mode), statusOf(variant)});
    const std::string words = isWaiting ? tr("Continue") : tr("Play");
    Box play = button({id + ".play", words, "", isWaiting ? resume : begin},
                      isWaiting || isFirst ? Look::Primary : Look::Button);
    return well(
        column(theme::tight,
               tile(id, isWaiting && look.chooser == nullptr ? resume : begin, std::move(picture)),
               text(blurb, theme::small).padded(2, 0).grown(),
               row(theme::tight,
                   std::move(play)
                       .described(spokenList({labelOf(look.mode), words}))
                       .focused(isFirst)
                       .grown(),
                   sideButton(look, isWaiting))),
        theme::tight);
}

/// Customise is the way to a new game beside one that waits, so that none is displaced by one stray
/// click.
Box ModesScreen::sideButton(const ModeLook& look, bool isWaiting) {
    const std::string id = std::string(nameOf(look.mode)) + ".more";
    Action action{id, isWaiting ? tr("New game") : tr("Customise"), "sliders",
                  going(to::Customise{look.mode})};
    if (look.chooser != nullptr) action = {id, tr("Choose"), "tiles", going(look.chooser(nullptr))};
    if (look.chooser != nullptr && !isWaiting) return nothing();
    return glyphButton(std::move(action));
}

std::string ModesScreen::statusOf(const Variant& variant) const {
    const Standing& standing = profile().standing();
    switch (rulesOf(variant.mode).recording) {
    case Recording::JourneyStars:
        return tr("{stars} / {all} stars",
                  {{"stars", standing.journey().stars()}, {"all", 3 * journeyLength()}});
    case Recording::ExpeditionStars: return expeditionStatus(standing.expedition());
    case Recording::DailyStars:
    case Recording::DailyMedal: return dailyStatus(standing.daily());
    case Recording::PuzzleSolved:
        return tr("{solved} / {all} solved",
                  {{"solved", profile().records().puzzles.size()}, {"all", puzzleCount()}});
    case Recording::HighScore:
    case Recording::Nothing: break;
    }
    const HighScores::Ranking& scores = standing.highScores().of(variant);
    return scores.empty() ? "" : tr("Best {score}", {{"score", scores.begin()->points}});
}

GridSetup ModesScreen::setupOf(Mode mode) const {
    return setupFor(mode, shell().settings().grid, shell().offeredSeed());
}

} // namespace gemline::ui
