#include "ui/duel/RivalsScreen.hpp"

#include "core/standing/RivalRatings.hpp"
#include "ui/duel/DuelChoices.hpp"
#include "ui/players/MatchWords.hpp"
#include "ui/players/PlayerWidgets.hpp"
#include "ui/players/StartDuel.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/setup/NameField.hpp"
#include "words/DuelLabels.hpp"
#include "words/Labels.hpp"

#include <algorithm>

namespace gemline::ui {
namespace {

Box choiceOutline(Box box, bool isChosen) {
    return outlined(std::move(box), theme::gold.faded(isChosen ? 1 : 0), 3);
}

struct OpponentLook {
    std::string key;
    std::string name;
    std::string caption;
    std::string about;
};

OpponentLook lookOfOpponent(const Player& opponent, const Host& host) {
    if (const auto rival = opponent.computer)
        return {std::string(nameOf(*rival)), rivalAt(*rival).shownName(), labelOf(*rival),
                rivalAt(*rival).shownNature()};
    if (opponent.isRemote)
        return {"link", trc("opponent", "Friend"),
                host.site.empty() ? trc("opponent", "By code") : trc("opponent", "By link"),
                tr("Make your move, and send it by any messenger. It takes no account.")};
    return {"friend", trc("opponent", "Friend"), trc("opponent", "Here"),
            tr("Take turns at this screen, and keep a series.")};
}

/// A friend by link is told from one who is here by a mark on the portrait.
Box opponentPortrait(const Settings& settings, const Player& opponent, bool isChosen) {
    const auto drawMark = [](Surface& surface, Rect rect) {
        const Rect face = rect.fitted(1);
        drawDot(surface, face.at(0.82F, 0.8F), face.width * 0.38F, theme::focus);
        drawIcon(surface, "glyph_language", face.at(0.82F, 0.8F), face.width * 0.28F, theme::night);
    };
    return stack(portraitBox(portraitOf(settings, opponent, Seat::Two,
                                        isChosen ? Mood::Pleased : Mood::Calm),
                             theme::gold.faded(isChosen ? 0.4F : 0)),
                 drawing(drawMark).onlyIf(opponent.isRemote));
}

Box matchStepper(Shell& shell) {
    const auto step = [&shell](int by) {
        constexpr auto all = allOf<MatchFormat>();
        const auto place = std::ranges::find(all, shell.settings().match) - all.begin();
        const MatchFormat next =
            all.at(static_cast<std::size_t>((place + by + std::ssize(all)) % std::ssize(all)));
        shell.changeSettings([next](Settings& settings) { settings.match = next; });
    };
    return stepper("match", labelOf(shell.settings().match), step)
        .described(trc("several games", "Match"));
}

} // namespace

void RivalsScreen::arrive() {
    ratedGamesWaiting_.clear();
    for (const DuelKind any : allOf<DuelKind>()) {
        if (gameOf(any) == game_ && ratedGameWaiting(profile(), any))
            ratedGamesWaiting_.insert(any);
    }
}

Box RivalsScreen::layout() {
    const std::string match = isByLink_ ? "" : summaryOf(shell().settings().match);
    return page({.title = labelOfDuel(game_),
                 .body = column(theme::gap, opponents(), rules(), namesAndMatch(),
                                text(match, theme::small).padded(2, 0), extras(), waitingNote()),
                 .actions = actions(),
                 .aside = tag(rating().games() > 0 ? labelOf(rating().now()) : "", theme::gold),
                 .width = 800,
                 .fillsHeight = true});
}

DuelKind RivalsScreen::kind() const {
    return chosenKind(shell().settings(), game_);
}

PerSeat<Player> RivalsScreen::players() const {
    PerSeat<Player> both = playersFor(shell().settings(), chosenRival(shell().settings(), game_));
    if (isByLink_) both[Seat::Two] = {"", std::nullopt, true};
    return both;
}

const PlayerRating& RivalsScreen::rating() const {
    return profile().standing().duels().rating(game_);
}

std::optional<Opponent> RivalsScreen::suitedRival() const {
    if (rating().games() == 0) return std::nullopt;
    return rivalNearest(rating().now().value, kind());
}

const UnfinishedGame* RivalsScreen::waiting() const {
    return isByLink_ ? nullptr : profile().unfinished(game_, nameOf(kind()));
}

Box RivalsScreen::opponents() {
    Boxes tiles;
    for (const Opponent rival : allOf<Opponent>()) tiles.push_back(opponentTile({"", rival}));
    for (const bool isRemote : {false, true})
        tiles.push_back(opponentTile({"", std::nullopt, isRemote}));
    const bool isUpright = shape() == Shape::Upright;
    return column(theme::gap, grid(theme::tight, 0, std::move(tiles), isUpright ? 3 : 6).grown(),
                  (isUpright ? column(2, aboutOpponent()).atLeast(0, 62)
                             : wrap(theme::gap, aboutOpponent()))
                      .padded(2, 0))
        .grown();
}

Box RivalsScreen::opponentTile(const Player& opponent) {
    const Player chosen = players()[Seat::Two];
    const bool isChosen =
        chosen.computer == opponent.computer && chosen.isRemote == opponent.isRemote;
    const auto choose = [this, opponent] {
        isByLink_ = opponent.isRemote;
        if (!isByLink_) chooseRival(shell(), game_, opponent.computer);
    };
    const bool isWide = shape() == Shape::Wide;
    const bool suits = opponent.computer && opponent.computer == suitedRival();
    const OpponentLook look = lookOfOpponent(opponent, shell().host());
    const TextStyle style = isWide ? theme::figure : theme::strong;
    Box face = column(
        0,
        opponentPortrait(shell().settings(), opponent, isChosen)
            .tall(48, isWide ? 110 : 60)
            .grown(),
        label(look.name, style.in(isChosen ? theme::gold : theme::white).centred()),
        // TRANSLATORS: Under the name of the rival whose strength is nearest to the player's.
        suits ? text(trc("rival", "Suits you"), theme::small.in(theme::good).centred())
              : text(look.caption, theme::small.centred()));
    return tile("rival." + look.key, choose,
                choiceOutline(well(std::move(face)).padded(2, theme::tight), isChosen))
        .fitting(TextFit::Width)
        .chosen(isChosen);
}

Boxes RivalsScreen::aboutOpponent() const {
    const Player opponent = players()[Seat::Two];
    const DuelStanding& duels = profile().standing().duels();
    std::string record;
    if (const auto rival = opponent.computer) {
        record = factsOf(
            {tr("{name}'s rating: {rating}", {{"name", rivalAt(*rival).shownName()},
                                              {"rating", figureOf(ratingOf(*rival, kind()))}}),
             summaryOf(duels.tallyAgainst(*rival, game_))});
    } else if (const DuelTally tally = duels.tallyAgainstFriend(opponent.name);
               !isByLink_ && tally.games() > 0) {
        record = summaryOf(tally);
    }
    return boxesOf(text(lookOfOpponent(opponent, shell().host()).about)
                       .grown(shape() == Shape::Upright ? 0 : 1),
                   text(record, theme::strong.in(theme::gold)));
}

Box RivalsScreen::rules() {
    if (game_ != GameKind::Row)
        return well(column(theme::tight,
                           text(tr("One board for two, and a point for each gem. A move that makes "
                                   "a special is free.")),
                           text(tr("No rival can see the gems to come."), theme::small)
                               .onlyIf(players()[Seat::Two].computer.has_value())));
    constexpr auto pictures = std::to_array<Named<RuleSet>>({{RuleSet::Classic, "card_duel"},
                                                             {RuleSet::Arcade, "card_arcade"},
                                                             {RuleSet::Runs, "card_runs"}});
    const RuleSet chosen = shell().settings().row.rules;
    Boxes tiles;
    for (const RuleSet rules : allOf<RuleSet>()) {
        const bool isChosen = chosen == rules;
        const auto choose = [this, rules] {
            shell().changeSettings([rules](Settings& settings) { settings.row.rules = rules; });
        };
        Box picture =
            titledPicture({std::string(lookUp(pictures, rules)), 1, {52, 80}, labelOf(rules)},
                          theme::figure.in(isChosen ? theme::gold : theme::white));
        tiles.push_back(tile("rules." + std::string(nameOf(rules)), choose,
                             stack(std::move(picture), choiceOutline({}, isChosen)))
                            .chosen(isChosen));
    }
    return column(theme::tight, evenly(theme::tight, std::move(tiles)),
                  text(summaryOf(chosen), theme::small).padded(2, 0));
}

Box RivalsScreen::namesAndMatch() {
    Boxes parts;
    for (const Seat seat : bothSeats) {
        const auto rename = [this, seat](const std::string& name) {
            shell().changeSettings(
                [&](Settings& settings) { settings.row.players[seat].name = name; });
        };
        if (const Player player = players()[seat]; player.isHere())
            parts.push_back(nameField(shell(), seat, player.name, rename).atLeast(260, 0).grown());
    }
    if (!isByLink_) parts.push_back(matchStepper(shell()).wide(150, 150).grown());
    return wrap(theme::gap, std::move(parts));
}

Box RivalsScreen::extras() {
    if (isByLink_)
        return button({"paste", tr("Paste a code"), "paste", [this] { shell().pasteCode(); }},
                      Look::Quiet);
    const auto quiet = [this](std::string id, std::string words, std::string glyph,
                              Destination where) {
        return button({std::move(id), std::move(words), std::move(glyph), going(std::move(where))},
                      Look::Quiet)
            .grown();
    };
    if (game_ != GameKind::Row)
        return quiet("lesson", tr("Lesson"), "book", to::VersusLesson{{players()}}).grown(0);
    const int streak = profile().records().tactics.streak;
    return wrap(theme::tight,
                quiet("lesson", tr("Lesson"), "book",
                      to::RowLesson{{shell().settings().row.rules, players()}}),
                quiet("tactics", factsOf({tr("Tactics"), streak > 0 ? grouped(streak) : ""}),
                      "target", to::Tactics{}),
                quiet("customise", tr("Customise"), "sliders", to::CustomRowGame{}));
}

Box RivalsScreen::waitingNote() const {
    return text(ratedGamesWaiting_.contains(kind())
                    ? tr("A rated game is waiting to be finished.")
                    : tr("Your unfinished game will be kept under Your games."),
                theme::small.in(theme::gold))
        .onlyIf(waiting() != nullptr);
}

Boxes RivalsScreen::actions() {
    const UnfinishedGame* game = waiting();
    return boxesOf(button({"continue", tr("Continue"), "", [this, game] { shell().resume(*game); }})
                       .onlyIf(game != nullptr),
                   primary({"play", game != nullptr ? tr("New game") : tr("Play"), "",
                            [this] { startDuel(shell(), kind(), players()); }}));
}

} // namespace gemline::ui
