#include "ui/row/setup/RivalsScreen.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/row/Characters.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/setup/NameField.hpp"
#include "ui/row/table/TableWidgets.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

struct RivalCard {
    std::string portrait;
    std::string name;
    std::string strength;
    std::string nature;
    std::string record;
};

RivalCard cardOf(std::optional<Opponent> opponent, const Standing& standing, bool isChosen) {
    if (!opponent)
        return {portraitOf({}, Seat::Two), "A friend", "Two players",
                "Take turns at this screen, and keep a series.", ""};
    const Rival& rival = rivalAt(*opponent);
    return {portraitOf({"", opponent}, Seat::Two, isChosen ? Mood::Pleased : Mood::Calm),
            rival.name, capitalised(nameOf(*opponent)), rival.nature,
            summaryOf(standing.tallyAgainst(*opponent))};
}

void drawChoice(Surface& surface, Rect rect, bool isChosen, ControlState state) {
    if (isChosen) surface.outline(rect, theme::radius + 4, 3.5F, theme::gold);
    drawState(surface, rect, theme::radius + 4, state);
}

void drawRivalCard(Surface& surface, Rect rect, const RivalCard& card, bool isChosen) {
    drawCard(surface, rect);
    rect = rect.inset(8);
    drawLabel(surface, card.record, rect.cutBottom(18), theme::small.in(theme::gold).centred());
    drawParagraph(surface, card.nature, rect.cutBottom(58), theme::small.centred());
    drawTag(surface, card.strength, rect.cutBottom(24, 2).centre() - Point{0, 3},
            isChosen ? theme::gold : theme::muted);
    drawLabel(surface, card.name, rect.cutBottom(30), theme::figure.centred());
    drawPortrait(surface, rect.fitted(1).inset(isChosen ? 0 : 5), card.portrait,
                 theme::gold.faded(isChosen ? 0.6F : 0));
}

Control pictureTile(Rect rect, std::string_view picture, std::string title, bool isChosen,
                    std::function<void()> press) {
    return {.look = Look::Tile,
            .rect = rect,
            .press = std::move(press),
            .paint = [rect, picture, title = std::move(title), isChosen](Surface& surface,
                                                                         ControlState state) {
                drawIllustration(surface, picture, 1, rect, theme::radius + 4);
                const Rect foot = Rect(rect).cutBottom(40);
                surface.fill(foot, theme::radius + 4,
                             {theme::shadow.faded(0), theme::shadow.faded(0.9F)});
                drawLabel(surface, title, foot.inset(10, 0).moved({0, 3}),
                          theme::figure.in(isChosen ? theme::gold : theme::white));
                drawChoice(surface, rect, isChosen, state);
            }};
}

} // namespace

Controls RivalsScreen::controls() {
    Form form(shell().area(), {860, 620}, "Gem Row", back(), Look::Hidden);
    Rect& body = form.body();
    const Rect foot = body.cutBottom(88, theme::gap);
    const Rect rules = body.cutBottom(96, theme::gap);
    constexpr int cards = allOf<Opponent>().size() + 1;
    int index = 0;
    for (const Opponent opponent : allOf<Opponent>())
        addRival(form, body.column(index++, cards, theme::gap), opponent);
    addRival(form, body.column(index, cards, theme::gap), std::nullopt);
    addRules(form, rules);
    form.add({Look::Card, foot});
    form.add({Look::Note, foot.inset(12, 8).cutTop(20), summaryOf(setup().rules)});
    addNames(form, foot.inset(12, 9).cutBottom(theme::controlHeight));
    addActions(form);
    return form.done();
}

void RivalsScreen::addRival(Form& form, Rect rect, std::optional<Opponent> opponent) {
    const bool isChosen =
        setup().players[Seat::Two].computer == opponent && !setup().players[Seat::One].computer;
    const auto choose = [opponent](Settings& settings) {
        settings.row.players[Seat::One].computer.reset();
        settings.row.players[Seat::Two].computer = opponent;
    };
    form.add({.look = Look::Tile,
              .rect = rect,
              .press = [this, choose] { shell().changeSettings(choose); },
              .paint =
                  [rect, isChosen, card = cardOf(opponent, profile().standing(), isChosen)](
                      Surface& surface, ControlState state) {
                      drawRivalCard(surface, rect, card, isChosen);
                      drawChoice(surface, rect, isChosen, state);
                  }});
}

void RivalsScreen::addRules(Form& form, Rect rect) {
    constexpr auto pictures = std::to_array<Named<RuleSet>>({{RuleSet::Classic, "card_duel"},
                                                             {RuleSet::Arcade, "card_arcade"},
                                                             {RuleSet::Runs, "card_runs"}});
    const int streak = profile().records().tactics.streak;
    const Rect aside = rect.cutRight(rect.width * 0.26F, 24);
    int index = 0;
    for (const RuleSet rules : allOf<RuleSet>()) {
        const auto choose = [this, rules] {
            shell().changeSettings([rules](Settings& settings) { settings.row.rules = rules; });
        };
        form.add(pictureTile(rect.column(index++, pictures.size(), theme::gap),
                             lookUp(pictures, rules), capitalised(nameOf(rules)),
                             setup().rules == rules, choose));
    }
    form.add(pictureTile(aside, "card_tactics",
                         streak > 0 ? fmt::format("Tactics · {}", streak) : "Tactics", false,
                         [this] { shell().go(to::Tactics{}); }));
}

void RivalsScreen::addNames(Form& form, Rect line) {
    const bool hasTutor = shell().settings().hasTutor;
    form.add({hasTutor ? Look::Chosen : Look::Button, line.cutRight(290, theme::gap),
              hasTutor ? "Tutor on: asks before a costly move" : "Tutor off", [this, hasTutor] {
                  shell().changeSettings(
                      [hasTutor](Settings& settings) { settings.hasTutor = !hasTutor; });
                  if (!hasTutor)
                      shell().notify("A warning from the tutor counts as help, as a hint does.");
              }});
    for (const Seat seat : bothSeats) {
        const Player& player = setup().players[seat];
        const auto rename = [this, seat](const std::string& name) {
            shell().changeSettings(
                [&](Settings& settings) { settings.row.players[seat].name = name; });
        };
        Control field =
            nameField(line.column(static_cast<int>(seat), 2, theme::gap), player.name, rename);
        field.placeholder = seat == Seat::One ? "Your name" : "Your friend's name";
        form.add(player.computer ? Control{.look = Look::Hidden} : field);
    }
}

void RivalsScreen::addActions(Form& form) {
    form.add(withGlyph("sliders", {Look::Button, form.footer().cutLeft(130, theme::gap),
                                   "Customise", [this] { shell().go(to::CustomRowGame{}); }}));
    form.add({Look::Button, form.footer().cutLeft(100, theme::gap), "Lesson",
              [this] { shell().go(to::RowLesson{setup()}); }});
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Row, nameOf(setup().rules));
    const bool isWaiting = waiting != nullptr;
    form.action(Look::Primary, isWaiting ? "New game" : "Play",
                [this] { startDuel(shell(), setup()); })
        .wantsFocus = true;
    if (!isWaiting) return;
    form.action(Look::Button, "Continue", [this, game = *waiting] { shell().resume(game); });
    form.add(drawing({}, [place = form.header().at(0.62F, 0.5F)](Surface& surface) {
        drawTag(surface, "A new game sets your unfinished one aside, under Open.", place,
                theme::parchment);
    }));
}

} // namespace gemline::ui
