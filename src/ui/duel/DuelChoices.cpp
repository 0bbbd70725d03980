#include "ui/duel/DuelChoices.hpp"

#include "ui/players/StartDuel.hpp"
#include "ui/row/setup/Duel.hpp"

namespace gemline::ui {

DuelKind chosenKind(const Settings& settings, GameKind game) {
    return game == GameKind::Row ? duelKindOf(rulesFor(settings.row.rules)) : DuelKind::Versus;
}

std::optional<Opponent> chosenRival(const Settings& settings, GameKind game) {
    return game == GameKind::Row ? settings.row.players[Seat::Two].computer : settings.versusRival;
}

void chooseRival(Shell& shell, GameKind game, std::optional<Opponent> rival) {
    shell.changeSettings([game, rival](Settings& settings) {
        if (game == GameKind::Row) {
            settings.row.players = playersFor(settings, rival);
        } else {
            settings.versusRival = rival;
        }
    });
}

void startDuel(Shell& shell, DuelKind kind, const PerSeat<Player>& players) {
    const auto rules = ruleSetOf(kind);
    rules ? startDuel(shell, RowSetup{*rules, players}) : startDuel(shell, VersusSetup{players});
}

void challenge(Shell& shell, Opponent rival, DuelKind kind) {
    chooseRival(shell, gameOf(kind), rival);
    startDuel(shell, kind, playersFor(shell.settings(), rival));
}

} // namespace gemline::ui
