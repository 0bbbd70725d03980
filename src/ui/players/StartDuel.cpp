#include "ui/players/StartDuel.hpp"

#include "core/grid/versus/Arenas.hpp"

#include <utility>

namespace gemline::ui {
namespace {

template <class Position>
bool hasOwnMove(const DuelSession<Position>& game) {
    const Seat own = ownSeatIn(game);
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        if (game.history.after(move).position().mover == own) return true;
    }
    return game.isAssisted(); // Its moves may have been undone.
}

std::optional<AnyDuel> unfinishedDuel(Profile& profile, DuelKind kind) {
    auto game = profile.resume(gameOf(kind), nameOf(kind));
    if (!game) return std::nullopt;
    if (auto* row = std::get_if<RowSession>(&*game)) return std::move(*row);
    return std::get<VersusSession>(std::move(*game));
}

void resignAndSave(Profile& profile, AnyDuel game) {
    std::visit([](Duel& duel) { duel.resign(); }, game);
    profile.save(toSession(std::move(game)));
}

} // namespace

std::optional<AnyDuel> ratedGameWaiting(Profile& profile, DuelKind kind) {
    const auto game = unfinishedDuel(profile, kind);
    const bool isAtStake =
        game && profile.standing().duels().rating(gameOf(kind)).countsLossOf(duelOf(*game)) &&
        std::visit([](const auto& any) { return hasOwnMove(any); }, *game);
    return isAtStake ? game : std::nullopt;
}

void playDuel(Shell& shell, AnyDuel game) {
    const auto left = duelOf(game).isByCode() ? std::nullopt
                                              : ratedGameWaiting(shell.profile(), duelKindOf(game));
    if (!left) return shell.play({toSession(std::move(game))});
    shell.go(to::ConfirmLeave{*left, [&shell, left = *left, game = std::move(game)] {
                                  resignAndSave(shell.profile(), left);
                                  shell.play({toSession(game)});
                              }});
}

void startMatch(Shell& shell, AnyDuel game) {
    if (!duelOf(game).isByCode() && duelOf(game).arena.empty())
        std::visit([&](Duel& duel) { duel.match.format = shell.settings().match; }, game);
    playDuel(shell, std::move(game));
}

PerSeat<Player> playersFor(const Settings& settings, std::optional<Opponent> rival) {
    const PerSeat<Player>& named = settings.row.players;
    return {{Player{named[Seat::One].name, std::nullopt}, Player{named[Seat::Two].name, rival}}};
}

void startDuel(Shell& shell, VersusSetup setup) {
    const bool isNewcomer = !shell.hasTaught(versusLessonName) &&
                            !shell.profile().standing().duels().hasPlayed(DuelKind::Versus);
    if (isNewcomer) return shell.go(to::VersusLesson{std::move(setup)});
    if (!setup.seed) setup.seed = shell.offeredSeed();
    startMatch(shell, newSession(setup));
}

void startArena(Shell& shell, const std::string& world) {
    startDuel(shell, VersusSetup{.players = playersFor(shell.settings(), rivalOfArena(world)),
                                 .arena = world});
}

} // namespace gemline::ui
