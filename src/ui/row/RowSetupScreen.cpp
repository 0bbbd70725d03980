#include "ui/row/RowSetupScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/menus/SetAsideNote.hpp"
#include "ui/row/RowTable.hpp"

#include <utility>

namespace gemline::ui {
namespace {

std::string_view characterOf(Opponent opponent) {
    constexpr auto characters = std::to_array<std::string_view>(
        {"Overlooks things", "Grabs the most points now", "Looks ahead, and plays to win"});
    return characters.at(static_cast<std::size_t>(opponent));
}

} // namespace

RowSetupScreen::RowSetupScreen(Shell& shell, RowSetup setup)
    : Screen(shell), setup_(std::move(setup)),
      displacesGame_(shell.data().unfinished(GameKind::Row)) {}

Controls RowSetupScreen::controls() {
    Form form(shell().area(), {720, 536}, "Gem Row", back());
    form.action(Look::Primary, "Start", [this] { shell().play({newSession(setup_)}); }).wantsFocus =
        true;
    for (const Seat seat : bothSeats) addPlayer(form, seat);
    form.choice<RuleSet>(form.line("Rules"), setup_.rules,
                         [this](RuleSet rules) { setup_.rules = rules; });
    form.note(summaryOf(setup_.rules), 2);
    form.seedField(form.line("Seed"), setup_.seed, "Random, or type a seed to replay its deal");
    if (displacesGame_) form.note(std::string(setAsideNote), 2, Look::Warning);
    return form.done();
}

void RowSetupScreen::addPlayer(Form& form, Seat seat) {
    Player& player = setup_.players[seat];
    std::vector<std::string> kinds{"Human"};
    for (const Opponent opponent : allOf<Opponent>())
        kinds.push_back(capitalised(nameOf(opponent)));
    form.choice(form.line(seat == Seat::One ? "Player 1 (starts)" : "Player 2"), kinds,
                player.computer ? 1 + static_cast<int>(*player.computer) : 0, [&player](int index) {
                    player.computer =
                        index == 0 ? std::nullopt : std::optional(static_cast<Opponent>(index - 1));
                });

    const Rect line = form.line(" ");
    if (player.computer) {
        form.add({Look::Label, line.inset(2, 0), std::string(characterOf(*player.computer))});
        return;
    }
    form.add({.look = Look::Field,
              .rect = line,
              .text = player.name,
              .edit =
                  [&player](const std::string& name) {
                      if (isValidName(name)) player.name = name;
                  },
              .placeholder = "Type a name"});
}

} // namespace gemline::ui
