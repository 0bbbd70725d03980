#include "cli/Commands.hpp"
#include "cli/ProgressBar.hpp"

#include <algorithm>

namespace gemline::cli {

int run(const Console& console, const ArenaCommand& command) {
    const Contest& contest = command.contest;
    console.say("{} against {}: {} games, {} rules, seed {}", nameOf(contest.challenger),
                nameOf(contest.defender), 2 * contest.deals, nameOf(duelKindOf(contest.rules)),
                contest.seed);
    console.out.flush();
    ProgressBar bar(console, contest.deals);
    const ContestResult result =
        runContest(contest, command.threads, [&](int done) { bar.show(done); });

    console.say("score: {:.1f}% (95% interval {:.1f}% to {:.1f}%)", 100 * result.score,
                100 * std::max(result.score - result.margin, 0.0),
                100 * std::min(result.score + result.margin, 1.0));
    console.say("wins: {}, ties: {}, losses: {}", result.wins, result.ties, result.losses);
    console.say("turns: median {}, longest {}", result.medianTurns, result.mostTurns);
    console.say("CPU a move: {} {:.3f} ms, {} {:.3f} ms", nameOf(contest.challenger),
                1000 * result.challengerSecondsAMove, nameOf(contest.defender),
                1000 * result.defenderSecondsAMove);
    if (std::holds_alternative<VersusRules>(contest.rules))
        console.say("first player: {:.1f}%", 100 * result.starterScore);
    return 0;
}

} // namespace gemline::cli
