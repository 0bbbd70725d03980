#include "ui/row/setup/RowSetupScreen.hpp"

#include "ui/row/RowWords.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/setup/NameField.hpp"
#include "ui/shell/SeedField.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

Box tutorToggle(Shell& shell) {
    const auto set = [&shell](bool isOn) {
        shell.changeSettings([isOn](Settings& settings) { settings.hasTutor = isOn; });
        if (isOn) shell.notify(tr("A warning from the tutor counts as help, as a hint does."));
    };
    return toggle("tutor", tr("Warn before a costly move"), shell.settings().hasTutor, set);
}

} // namespace

RowSetupScreen::RowSetupScreen(Shell& shell) : Screen(shell), setup_(shell.settings().row) {
    setup_.seed = shell.offeredSeed();
}

Box RowSetupScreen::layout() {
    std::vector<Option> rules;
    for (const RuleSet any : allOf<RuleSet>())
        rules.push_back({std::string(nameOf(any)), labelOf(any), setup_.rules == any,
                         [this, any] { setup_.rules = any; }});
    return page({.title = tr("Customise"),
                 .body = column(theme::loose, playerBox(Seat::One), playerBox(Seat::Two),
                                column(theme::tight, heading("book", tr("Rules")),
                                       choice("rules", std::move(rules)),
                                       text(summaryOf(setup_.rules), theme::small)),
                                tutorToggle(shell()), seedField(shell(), setup_.seed)),
                 .actions = boxesOf(
                     primary({"start", tr("Start"), "", [this] { startDuel(shell(), setup_); }})),
                 .width = 640,
                 .fillsHeight = true});
}

Box RowSetupScreen::playerBox(Seat seat) {
    Player& player = setup_.players[seat];
    std::vector<Option> kinds{
        {"human", tr("Human"), !player.computer, [&player] { player.computer.reset(); }}};
    for (const Opponent rival : allOf<Opponent>())
        kinds.push_back({std::string(nameOf(rival)), rivalAt(rival).shownName(),
                         player.computer == rival, [&player, rival] { player.computer = rival; }});
    Box about = player.computer
                    ? row(theme::gap, icon(portraitOf(*player.computer), theme::controlSize),
                          text(rivalAt(*player.computer).shownNature(), theme::small).grown())
                    : nameField(shell(), seat, player.name,
                                [&player](const std::string& name) { player.name = name; });
    return column(theme::tight,
                  heading("person", seat == Seat::One ? tr("Who starts") : tr("Who goes second")),
                  choice("player" + std::string(nameOf(seat)), std::move(kinds)), std::move(about));
}

} // namespace gemline::ui
