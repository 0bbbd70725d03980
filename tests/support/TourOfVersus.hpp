#pragma once

#include "ui/versus/VersusLesson.hpp"

#include "support/Codes.hpp"
#include "support/VersusTester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

/// A part of the Tour.
inline void tourOfVersus(Tester& tester, const std::function<void(const std::string&)>& stopAt) {
    ui::App& app = tester.app();
    app.goFromTitle(ui::to::VersusLesson{});
    for (std::size_t step = 0; step < ui::versusLesson.size(); ++step) {
        stopAt("versus-lesson-" + std::to_string(step + 1));
        swapOnSharedBoard(tester, ui::versusLesson.at(step).move);
    }
    stopAt("versus-lesson-done");

    const VersusSession game = versusAgainst(rival(Opponent::Greedy), 3);
    app.play({game});
    stopAt("versus-start");
    app.play({afterTurns(inMatch(MatchFormat::FirstTo3, game), 8)});
    stopAt("versus-last-round");
    app.play({afterTurns(versusAgainst(friendNamed(std::string(longestName, 'W')), 4), 3)});
    tester.click("hint");
    tester.waitUntil([&] { return tester.has("advice"); });
    stopAt("versus-hint");
    app.play({toSession(afterTurn(newGameByCode(DuelKind::Versus, "")))});
    stopAt("versus-to-send");

    const VersusSession lost = afterTurns(game, 10);
    app.goFromTitle(ui::to::DuelResult{lost, [] {}});
    tester.waitUntil([&] { return tester.has("accuracy.1"); });
    stopAt("versus-result");
    app.goFromTitle(ui::to::VersusReview{lost});
    tester.waitUntil([&] { return tester.control("playOn").enabled; });
    stopAt("versus-review-question");
    tester.click("step");
    stopAt("versus-review-answer");
    tester.click("rank.1");
    stopAt("versus-review-played");
}

} // namespace gemline::test
