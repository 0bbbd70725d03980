#include "ui/row/setup/RowSetupScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/row/Characters.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/setup/NameField.hpp"

namespace gemline::ui {

RowSetupScreen::RowSetupScreen(Shell& shell) : Screen(shell), setup_(shell.settings().row) {
    setup_.seed = shell.offeredSeed();
}

Controls RowSetupScreen::controls() {
    Form form(shell().area(), {720, 470}, "Customise Gem Row", back());
    form.action(Look::Primary, "Start", [this] { startDuel(shell(), setup_); }).wantsFocus = true;
    for (const Seat seat : bothSeats) addPlayer(form, seat);
    form.choice<RuleSet>(form.line("Rules"), setup_.rules,
                         [this](RuleSet rules) { setup_.rules = rules; });
    form.note(summaryOf(setup_.rules), 2);
    form.seedField(form.line("Seed"), setup_.seed, shell().clipboard().read,
                   [this](std::string why) { shell().notify(std::move(why)); });
    return form.done();
}

void RowSetupScreen::addPlayer(Form& form, Seat seat) {
    Player& player = setup_.players[seat];
    std::vector<std::string> kinds{"Human"};
    for (const Opponent opponent : allOf<Opponent>()) kinds.push_back(rivalAt(opponent).name);
    form.choice(form.line(seat == Seat::One ? "Player 1 (starts)" : "Player 2"), kinds,
                player.computer ? 1 + static_cast<int>(*player.computer) : 0, [&player](int index) {
                    player.computer =
                        index == 0 ? std::nullopt : std::optional(static_cast<Opponent>(index - 1));
                });
    const Rect line = form.line(" ");
    form.add(player.computer
                 ? Control{Look::Label, line.inset(2, 0), rivalAt(*player.computer).nature}
                 : nameField(line, player.name,
                             [&player](const std::string& name) { player.name = name; }));
}

} // namespace gemline::ui
