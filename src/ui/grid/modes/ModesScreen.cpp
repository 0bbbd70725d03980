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

Box smallCard(std::string id, std::string picture, std::string title, std::function<void()> press) {
    return tile(std::move(id), std::move(press),
                titledPicture({std::move(picture), 1, {52, 56}, std::move(title)}, theme::strong));
}

} // namespace

/// By what people come to do. What a newcomer has no use for yet is small, and at the foot.
Box ModesScreen::layout() {
    Boxes levels;
    Boxes scores;
    Boxes later;
    for (const ModeLook& look : modeLooks()) {
        if (look.partOf) continue;
        if (!isIntroduced(look)) {
            later.push_back(smallCard(std::string(nameOf(look.mode)) + ".play", look.picture(),
                                      labelOf(look.mode), beginning(look)));
        } else {
            (rulesOf(look.mode).end.objective == Objective::Score ? scores : levels)
                .push_back(modeCard(look));
        }
    }
    constexpr int levelsBeforeMakingOne = 5;
    if (levelsWon() >= levelsBeforeMakingOne || !profile().levels().empty()) {
        levels.push_back(workshopCard());
    } else {
        later.push_back(
            smallCard("workshop", "card_workshop", labelOfWorkshop(), going(to::MyLevels{})));
    }
    const bool hasLater = !later.empty();
    return page({.title = labelOf(GameKind::Grid),
                 .body = column(theme::gap, sections(std::move(levels), std::move(scores)),
                                heading("more", tr("When you want more")).onlyIf(hasLater),
                                grid(theme::gap, 124, std::move(later), 6).onlyIf(hasLater)),
                 .width = 860});
}

/// In two rows if the window is wide enough, so that Versus is seen without scrolling.
Box ModesScreen::sections(Boxes levels, Boxes scores) {
    const bool isWide = shape() == Shape::Wide;
    const auto section = [](std::string_view glyphName, std::string title, Boxes cards,
                            bool sharesARow) {
        const int columns = static_cast<int>(cards.size());
        Box box = column(theme::tight, heading(glyphName, std::move(title)),
                         grid(theme::gap, 140, std::move(cards), columns).grown());
        return sharesARow ? std::move(box).fitting(TextFit::Width).wide(0, 0).grown(real(columns))
                          : std::move(box);
    };
    Box ofLevels = section("map", tr("Play and make levels"), std::move(levels), isWide);
    Box ofScores = section("records", tr("Play for a score"), std::move(scores), false);
    Box ofVersus = section("swords", tr("Take someone on"), boxesOf(versusCard(isWide)), isWide);
    if (isWide)
        return column(theme::gap, row(theme::gap, std::move(ofLevels), std::move(ofVersus)),
                      std::move(ofScores));
    return column(theme::gap, std::move(ofLevels), std::move(ofScores), std::move(ofVersus));
}

int ModesScreen::levelsWon() const {
    return profile().standing().journey().levelsWon();
}

bool ModesScreen::isIntroduced(const ModeLook& look) const {
    return levelsWon() >= look.levelsFirst ||
           profile().unfinished(GameKind::Grid, nameOf(look.mode)) != nullptr ||
           !profile().standing().highScores().variantsOf(look.mode).empty() ||
           (rulesOf(look.mode).recording == Recording::PuzzleSolved &&
            !profile().records().puzzles.empty());
}

std::function<void()> ModesScreen::beginning(const ModeLook& look) {
    return [this, &look] {
        look.chooser != nullptr ? shell().go(look.chooser(nullptr))
                                : shell().start(setupOf(look.mode));
    };
}

Box ModesScreen::versusCard(bool isTall) {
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
    Box picture = tile(id, choose, titledPicture({"card_versus", 3, {84, 92}, labelOfVersus()}));
    if (isTall)
        return well(column(theme::tight, std::move(picture), std::move(words).grown()),
                    theme::tight);
    return well(row(theme::gap,
                    std::move(picture).wide(0, 0).grown(shape() == Shape::Upright ? 1 : 2),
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
    return {84, shape() == Shape::Wide ? 92.F : 104.F};
}

Box ModesScreen::modeCard(const ModeLook& look) {
    const std::string id(nameOf(look.mode));
    const GridSetup setup = setupOf(look.mode);
    const Variant variant = variantFor(setup);
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, id);
    const bool isWaiting = waiting != nullptr;
    const std::function<void()> resume = [this, waiting] { shell().resume(*waiting); };
    const std::function<void()> begin = beginning(look);
    std::string blurb =
        rulesOf(look.mode).source != BoardSource::Dealt || variant == Variant{look.mode}
            ? tr(look.blurb)
            : labelOf(variant);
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
    if (rulesOf(look.mode).source == BoardSource::Shaft)
        action = {id, tr("New game"), "restart", beginning(look)};
    if (rulesOf(look.mode).source != BoardSource::Dealt && !isWaiting) return nothing();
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
    return scores.empty()
               ? ""
               : tr("Best {score}", {{"score", scoreIn(variant.mode, scores.begin()->points)}});
}

GridSetup ModesScreen::setupOf(Mode mode) const {
    return setupFor(mode, shell().settings().grid, shell().offeredSeed());
}

} // namespace gemline::ui
