#include "ui/row/RowSetupScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/row/RowWords.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {
namespace {

std::string_view characterOf(Opponent opponent) {
    constexpr auto characters =
        std::to_array<Named<Opponent>>({{Opponent::Easy, "Overlooks things"},
                                        {Opponent::Greedy, "Grabs the most points now"},
                                        {Opponent::Expert, "Looks ahead, and plays to win"}});
    return lookUp(characters, opponent);
}

} // namespace

RowSetupScreen::RowSetupScreen(Shell& shell)
    : Screen(shell), setup_(shell.settings().row),
      unfinished_(shell.data().unfinished(GameKind::Row)) {}

Controls RowSetupScreen::controls() {
    Form form(shell().area(), {720, 536}, "Gem Row", back());
    form.action(Look::Primary, "Start", [this] { shell().play({newSession(setup_)}); }).wantsFocus =
        true;
    for (const Seat seat : bothSeats) addPlayer(form, seat);
    form.choice<RuleSet>(form.line("Rules"), setup_.rules,
                         [this](RuleSet rules) { setup_.rules = rules; });
    form.note(summaryOf(setup_.rules), 2);

    for (const StoredGame& game : unfinished_) {
        if (game.label.mode != nameOf(setup_.rules)) continue;
        form.action(Look::Button, "Continue", [this, &game] { shell().resume(game); });
        form.note("A new game sets your unfinished one aside. Find it under Open.", 2,
                  Look::Warning);
    }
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
              .edit = [&player](const std::string& name) -> Complaint {
                  if (!isValidName(name))
                      return fmt::format("A name has at most {} printable characters.",
                                         longestName);
                  player.name = name;
                  return std::nullopt;
              },
              .placeholder = "Type a name"});
}

} // namespace gemline::ui
