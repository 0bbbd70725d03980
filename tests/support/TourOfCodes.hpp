#pragma once

#include "support/Codes.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

inline Session sampleToShare() {
    return toSession(afterTurn(newGameByCode(DuelKind::Classic, "")));
}

inline Session sampleFromAFriend() {
    return toSession(atFriends(afterTurn(newGameByCode(DuelKind::Arcade, "Zóé"))));
}

/// A part of the Tour. It leaves games with friends behind, for the menus to show.
inline void tourOfCodes(Tester& tester, const std::function<void(const std::string&)>& stopAt) {
    const auto open = [&](const AnyDuel& friendsSide, std::string_view landmark) {
        tester.app().openCode(turnCodeOf(friendsSide));
        tester.waitUntil([&] { return tester.has(landmark); });
    };
    const AnyDuel invitation = afterTurn(newGameByCode(DuelKind::Classic, "Máxímílíáná"));
    open(invitation, "accept");
    stopAt("codes-invitation");
    tester.click("accept");
    stopAt("codes-your-turn");
    tester.app().go(ui::to::Title{});
    stopAt("codes-title-one");
    open(afterTurn(newGameByCode(DuelKind::Versus, "")), "accept");
    stopAt("codes-invitation-versus");

    AnyDuel game = afterTurn(newGameByCode(DuelKind::Runs, ""));
    friendIn(game).name = "Bárthólóméw";
    tester.profile().save(toSession(game));
    tester.app().play({toSession(game)});
    stopAt("codes-to-send");
    tester.click("share");
    stopAt("codes-share-name");
    tester.click("share");
    stopAt("codes-share-sent");
    tester.click("done");
    stopAt("codes-waiting");

    const AnyDuel ended = afterResigning(afterTurn(newGameByCode(DuelKind::Arcade, "")));
    tester.profile().save(toSession(ended));
    open(afterResigning(afterTurn(newGameByCode(DuelKind::Classic, "Zóé"))), "rematch");
    stopAt("codes-result");
    tester.app().go(ui::to::Title{});
    stopAt("codes-title");
    tester.click("friends");
    stopAt("codes-games");
    tester.click("remove." + std::to_string(duelOf(invitation).id));
    stopAt("codes-games-remove");
}

} // namespace gemline::test
