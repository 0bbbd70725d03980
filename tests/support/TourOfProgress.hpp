#pragma once

#include "support/Duels.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

/// Against rivals and friends, over some weeks. The first is as 1.1.0 recorded it.
inline Records weeksOfDuels() {
    Records records{.duels = {{.id = 1, .result = Result::Win}}};
    for (int game = 1; game <= 45; ++game) {
        const Seed seed = 100 + static_cast<Seed>(game);
        const Player opponent =
            game % 7 == 2 ? friendNamed(game % 2 == 0 ? "Bárthólóméw" : "Zóé", game % 2 == 0)
                          : rival(allOf<Opponent>().at(static_cast<std::size_t>(game / 16)));
        const Seat winner = game % 5 < 3 ? Seat::One : Seat::Two;
        enter(records,
              game % 3 == 0 ? Session(wonBy(winner, versusAgainst(opponent, seed)))
                            : Session(wonBy(winner, rowAgainst(opponent, seed))),
              today().plusDays((game - 45) / 2));
        records.duels.back().accuracy = game % 9 == 7 ? 0 : 45 + game + 4 * (game % 3);
    }
    return records;
}

/// A part of the Tour: ratings, history and matches.
inline void tourOfProgress(Tester& tester, const std::function<void(const std::string&)>& stopAt) {
    ui::App& app = tester.app();
    const auto showResult = [&](const std::string& name, const AnyDuel& game) {
        tester.profile().save(toSession(game));
        app.goFromTitle(ui::to::DuelResult{game, [] {}});
        tester.waitUntil([&] { return tester.has("accuracy.1"); });
        stopAt("progress-result-" + name);
    };
    tester.profile().record(weeksOfDuels());
    app.goFromTitle(ui::to::Records{});
    tester.click("tab.duels");
    for (const std::string page : {"row", "versus", "history"}) {
        tester.click("duels." + page);
        stopAt("progress-records-" + page);
    }
    const Player magda = rival(Opponent::Greedy);
    const RowSession first =
        wonBy(Seat::One, inMatch(MatchFormat::FirstTo2, rowAgainst(magda, 11)));
    showResult("match", first);
    showResult("match-won", wonBy(Seat::One, rematch(first)));
    const VersusSession pair =
        wonBy(Seat::Two, inMatch(MatchFormat::Paired, versusAgainst(magda, 12)));
    showResult("paired", pair);
    showResult("paired-over", wonBy(Seat::Two, rematch(pair)));
    showResult("link", playedByCode(versusAgainst(friendNamed("Zóé", true), 13)));
    showResult("practice", playedOn(playOnFrom(first, 4)));

    app.changeSettings([](Settings& settings) { settings.match = MatchFormat::Paired; });
    tester.profile().save(playedOn(rowAgainst(magda, 14), 12));
    app.goFromTitle(ui::to::NewRowGame{});
    tester.clickEach({"rules.classic", "rival.greedy"});
    stopAt("progress-rivals-row");
    tester.click("play");
    stopAt("progress-leave");
    app.changeSettings([](Settings& settings) { settings.match = MatchFormat::Single; });
    app.goFromTitle(ui::to::NewVersusGame{});
    for (const std::string opponent : {"friend", "link", "easy"}) {
        tester.click("rival." + opponent);
        stopAt("progress-rivals-versus-" + opponent);
    }
    app.go(ui::to::ConfirmHelp{HelpKind::Hint, RatedWin{}, [] {}});
    stopAt("progress-hint");
}

} // namespace gemline::test
