#pragma once

#include "core/codes/FriendGame.hpp"
#include "core/codes/TurnCode.hpp"
#include "core/profile/ReceiveCode.hpp"

#include "support/Games.hpp"

#include <optional>
#include <string>
#include <utility>

namespace gemline::test {

/// Empty if it throws no CodeError.
template <class Action>
std::optional<CodeFault> faultOf(Action action) {
    try {
        action();
        return std::nullopt;
    } catch (const CodeError& error) {
        return error.fault();
    }
}

/// The player here starts.
inline AnyDuel newGameByCode(DuelKind kind = DuelKind::Classic, std::string name = "Ann",
                             Seed seed = 1) {
    const PerSeat<Player> players{{Player{std::move(name), {}}, Player{"", {}, true}}};
    const auto rules = fromName<RuleSet>(nameOf(kind));
    return rules ? AnyDuel(newSession(RowSetup{*rules, players, seed}))
                 : newSession(VersusSetup{players, seed});
}

/// Random moves and salts, until the turn passes. It is taken whoever's it is.
inline AnyDuel afterTurn(AnyDuel game, Seed seed = 1) {
    Random random(seed + duelOf(game).scoreboard().played);
    const auto playTurn = [&](auto& any) {
        for (const Seat mover = any.position().mover;
             !any.isOver() && any.position().mover == mover;) {
            const auto move = randomMove(any.position(), random);
            any.history.play(move, static_cast<Salt>(1 + random.below(255)));
        }
    };
    std::visit(playTurn, game);
    return game;
}

/// The game as the friend has it, by way of its code.
inline AnyDuel atFriends(const AnyDuel& game) {
    return openTurn(findCode(turnCodeOf(game)));
}

/// The friend's side of it, once they have answered.
inline AnyDuel answerTo(const AnyDuel& game, std::string name = "Bob") {
    AnyDuel theirs = afterTurn(atFriends(game));
    ownPlayerIn(theirs).name = std::move(name);
    return theirs;
}

inline AnyDuel afterResigning(AnyDuel game) {
    std::visit([](Duel& any) { any.resign(); }, game);
    return game;
}

/// Gives a profile the code of a friend's side of a game.
inline OpenedGame deliver(const AnyDuel& friendsSide, Profile& profile) {
    OpenedGame game = openGame(findCode(turnCodeOf(friendsSide)));
    receiveCode(game, profile);
    return game;
}

} // namespace gemline::test
