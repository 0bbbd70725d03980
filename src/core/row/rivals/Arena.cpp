#include "core/row/rivals/Arena.hpp"

#include "core/Parallel.hpp"
#include "core/system/Platform.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gemline {
namespace {

struct Effort {
    double seconds = 0;
    int moves = 0;
};

/// One game, as the challenger saw it.
struct Bout {
    int lead = 0;
    Effort challenger;
    Effort defender;

    [[nodiscard]] int turns() const { return challenger.moves + defender.moves; }
    [[nodiscard]] double score() const { return lead == 0 ? 0.5 : static_cast<double>(lead > 0); }
};

Bout playBout(const Contest& contest, Random deal, Seat challengerSeat) {
    RowGame game = newRowGame(contest.rules, deal);
    Bout bout;
    while (!game.position().isOver()) {
        const bool challenges = game.position().mover == challengerSeat;
        Effort& effort = challenges ? bout.challenger : bout.defender;
        const double start = platform::threadCpuSeconds();
        const Opponent opponent = challenges ? contest.challenger : contest.defender;
        game.playUnrecorded(chooseMove(opponent, game.position()));
        effort.seconds += platform::threadCpuSeconds() - start;
        ++effort.moves;
    }
    bout.lead = game.position().leadOf(challengerSeat);
    return bout;
}

/// The two games of a deal stand side by side.
std::vector<Bout> playAll(const Contest& contest, int threads,
                          const std::function<void(int)>& onProgress) {
    const auto deals = static_cast<std::size_t>(contest.deals);
    const Seed firstDeal = Random(contest.seed).next();
    std::vector<Bout> bouts(2 * deals);
    const auto playDeal = [&](std::size_t deal) {
        const Random gems(Random(firstDeal + deal).next());
        bouts[2 * deal] = playBout(contest, gems, Seat::One);
        bouts[2 * deal + 1] = playBout(contest, gems, Seat::Two);
    };
    forEachInParallel(deals, threads, playDeal, onProgress);
    return bouts;
}

/// The two games of a deal are not independent, so the deal is the sample.
double marginOf(const std::vector<Bout>& bouts, double mean) {
    constexpr double standardErrors = 1.96;
    const auto deals = static_cast<double>(bouts.size()) / 2;
    if (deals < 2) return 1;
    double squares = 0;
    for (std::size_t i = 0; i < bouts.size(); i += 2) {
        squares += std::pow((bouts[i].score() + bouts[i + 1].score()) / 2 - mean, 2);
    }
    return standardErrors * std::sqrt(squares / (deals - 1) / deals);
}

double secondsAMove(const std::vector<Bout>& bouts, Effort Bout::* side) {
    double seconds = 0;
    double moves = 0;
    for (const Bout& bout : bouts) {
        seconds += (bout.*side).seconds;
        moves += (bout.*side).moves;
    }
    return seconds / moves;
}

} // namespace

ContestResult runContest(const Contest& contest, int threads,
                         const std::function<void(int)>& onProgress) {
    std::vector<Bout> bouts = playAll(contest, threads, onProgress);
    ContestResult result;
    for (const Bout& bout : bouts) {
        result.wins += bout.lead > 0 ? 1 : 0;
        result.ties += bout.lead == 0 ? 1 : 0;
        result.losses += bout.lead < 0 ? 1 : 0;
    }
    result.score = (result.wins + result.ties / 2.0) / static_cast<double>(bouts.size());
    result.margin = marginOf(bouts, result.score);
    result.challengerSecondsAMove = secondsAMove(bouts, &Bout::challenger);
    result.defenderSecondsAMove = secondsAMove(bouts, &Bout::defender);
    std::ranges::sort(bouts, {}, &Bout::turns);
    result.medianTurns = bouts[bouts.size() / 2].turns();
    result.mostTurns = bouts.back().turns();
    return result;
}

} // namespace gemline
