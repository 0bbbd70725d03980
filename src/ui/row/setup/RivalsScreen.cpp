#include "ui/row/setup/RivalsScreen.hpp"

#include "ui/row/RowWords.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/setup/NameField.hpp"
#include "ui/row/table/TableWidgets.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

Box choiceOutline(Box box, bool isChosen) {
    return outlined(std::move(box), theme::gold.faded(isChosen ? 1 : 0), 3);
}

} // namespace

Box RivalsScreen::layout() {
    const bool isWaiting = profile().unfinished(GameKind::Row, nameOf(setup().rules)) != nullptr;
    return page({.title = labelOf(GameKind::Row),
                 .body = column(theme::gap, rivals(), rules(), names(), extras(),
                                text(tr("Your unfinished game will be kept under Your games."),
                                     theme::small.in(theme::gold))
                                    .onlyIf(isWaiting)),
                 .actions = actions(),
                 .width = 800,
                 .fillsHeight = true});
}

Box RivalsScreen::rivals() {
    Boxes tiles;
    for (const Opponent opponent : allOf<Opponent>()) tiles.push_back(rivalTile(opponent));
    tiles.push_back(rivalTile(std::nullopt));
    const auto opponent = setup().players[Seat::Two].computer;
    const std::string about = opponent ? rivalAt(*opponent).shownNature()
                                       : tr("Take turns at this screen, and keep a series.");
    const std::string record =
        opponent ? summaryOf(profile().standing().tallyAgainst(*opponent)) : "";
    Boxes words = boxesOf(text(about).grown(), text(record, theme::strong.in(theme::gold)));
    // Upright the tiles are narrow, so the chosen one is shown large below them.
    if (shape() == Shape::Upright) {
        Box portrait =
            portraitBox(portraitOf(shell().settings(), {"", opponent}, Seat::Two, Mood::Pleased),
                        theme::gold.faded(0.3F));
        return column(theme::gap, evenly(theme::tight, std::move(tiles)),
                      row(theme::loose, std::move(portrait).wide(64, 150).tall(64, 150),
                          column(theme::tight, std::move(words))
                              .fitting(TextFit::Width)
                              .wide(170, 170)
                              .down(Place::Centre)
                              .grown())
                          .grown())
            .grown();
    }

    return column(theme::tight, evenly(theme::tight, std::move(tiles)).grown(),
                  wrap(theme::gap, std::move(words)).padded(2, 0))
        .grown();
}

Box RivalsScreen::rivalTile(std::optional<Opponent> opponent) {
    const bool isChosen =
        setup().players[Seat::Two].computer == opponent && !setup().players[Seat::One].computer;
    const auto choose = [opponent](Settings& settings) {
        settings.row.players[Seat::One].computer.reset();
        settings.row.players[Seat::Two].computer = opponent;
    };
    const bool isWide = shape() == Shape::Wide;
    const Colour colour = isChosen ? theme::gold : theme::white;
    Box portrait = portraitBox(portraitOf(shell().settings(), {"", opponent}, Seat::Two,
                                          isChosen ? Mood::Pleased : Mood::Calm),
                               theme::gold.faded(isChosen ? 0.5F : 0));
    Box face = column(
        0, std::move(portrait).tall(56, isWide ? 120 : 60).grown(),
        label(opponent ? rivalAt(*opponent).shownName() : trc("opponent", "Friend"),
              (isWide ? theme::figure : theme::strong).in(colour).centred()),
        text(opponent ? labelOf(*opponent) : trc("opponent", "2 players"), theme::small.centred()));
    return tile(
               "rival." + std::string(opponent ? nameOf(*opponent) : "friend"),
               [this, choose] { shell().changeSettings(choose); },
               choiceOutline(well(std::move(face)).padded(2, theme::tight), isChosen))
        .chosen(isChosen);
}

Box RivalsScreen::rules() {
    constexpr auto pictures = std::to_array<Named<RuleSet>>({{RuleSet::Classic, "card_duel"},
                                                             {RuleSet::Arcade, "card_arcade"},
                                                             {RuleSet::Runs, "card_runs"}});
    Boxes tiles;
    for (const RuleSet rules : allOf<RuleSet>()) {
        const bool isChosen = setup().rules == rules;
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
                  text(summaryOf(setup().rules), theme::small).padded(2, 0));
}

Box RivalsScreen::names() {
    Boxes parts;
    for (const Seat seat : bothSeats) {
        const auto rename = [this, seat](const std::string& name) {
            shell().changeSettings(
                [&](Settings& settings) { settings.row.players[seat].name = name; });
        };
        if (!setup().players[seat].computer)
            parts.push_back(nameField(shell(), seat, setup().players[seat].name, rename).grown());
    }
    const auto setTutor = [this](bool isOn) {
        shell().changeSettings([isOn](Settings& settings) { settings.hasTutor = isOn; });
        if (isOn) shell().notify(tr("A warning from the tutor counts as help, as a hint does."));
    };
    parts.push_back(
        toggle("tutor", tr("Warn before a costly move"), shell().settings().hasTutor, setTutor)
            .grown());
    return wrap(theme::loose, std::move(parts));
}

Box RivalsScreen::extras() {
    const int streak = profile().records().tactics.streak;
    return wrap(
        theme::tight,
        button({"lesson", tr("Lesson"), "book", going(to::RowLesson{setup()})}, Look::Quiet)
            .grown(),
        button({"tactics", factsOf({tr("Tactics"), streak > 0 ? grouped(streak) : ""}), "target",
                going(to::Tactics{})},
               Look::Quiet)
            .grown(),
        button({"customise", tr("Customise"), "sliders", going(to::CustomRowGame{})}, Look::Quiet)
            .grown());
}

Boxes RivalsScreen::actions() {
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Row, nameOf(setup().rules));
    const bool isWaiting = waiting != nullptr;
    return boxesOf(
        button({"continue", tr("Continue"), "", [this, waiting] { shell().resume(*waiting); }})
            .onlyIf(isWaiting),
        primary({"play", isWaiting ? tr("New game") : tr("Play"), "",
                 [this] { startDuel(shell(), setup()); }}));
}

} // namespace gemline::ui
