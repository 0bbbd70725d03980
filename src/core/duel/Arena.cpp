#include "core/duel/Arena.hpp"

#include "core/system/Platform.hpp"
#include "core/util/Parallel.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gemline {
namespace {

struct ThinkingTime {
    double seconds = 0;
    int moves = 0;
};

/// One game, as the challenger saw it.
struct GameOutcome {
    int lead = 0;
    ThinkingTime challenger;
    ThinkingTime defender;

    [[nodiscard]] int turns() const { return challenger.moves + defender.moves; }
    [[nodiscard]] double score() const { return lead == 0 ? 0.5 : static_cast<double>(lead > 0); }
};

template <class Position>
GameOutcome playGame(const Contest& contest, Game<Position> game, Seat challengerSeat) {
    GameOutcome outcome;
    while (!game.position().isOver()) {
        const bool challenges = game.position().mover == challengerSeat;
        ThinkingTime& effort = challenges ? outcome.challenger : outcome.defender;
        const double start = platform::threadCpuSeconds();
        const Opponent opponent = challenges ? contest.challenger : contest.defender;
        game.playUnrecorded(chooseMove(opponent, game.position()));
        effort.seconds += platform::threadCpuSeconds() - start;
        ++effort.moves;
    }
    outcome.lead = game.position().leadOf(challengerSeat);
    return outcome;
}

/// The two games of a deal stand side by side.
std::vector<GameOutcome> playAll(const Contest& contest, int threads,
                                 const std::function<void(int)>& onProgress) {
    const auto deals = static_cast<std::size_t>(contest.deals);
    const Seed firstDeal = Random(contest.seed).next();
    std::vector<GameOutcome> outcomes(2 * deals);
    const auto playDeal = [&](std::size_t deal) {
        const Random gems(Random(firstDeal + deal).next());
        const auto playBothSeats = [&](const auto& rules) {
            const auto game = dealDuel(rules, gems, Seat::One);
            outcomes[2 * deal] = playGame(contest, game, Seat::One);
            outcomes[2 * deal + 1] = playGame(contest, game, Seat::Two);
        };
        std::visit(playBothSeats, contest.rules);
    };
    forEachInParallel(deals, threads, playDeal, onProgress);
    return outcomes;
}

/// The two games of a deal are not independent, so the deal is the sample.
double marginOf(const std::vector<GameOutcome>& outcomes, double mean) {
    constexpr double standardErrors = 1.96;
    const auto deals = static_cast<double>(outcomes.size()) / 2;
    if (deals < 2) return 1;
    double squares = 0;
    for (std::size_t i = 0; i < outcomes.size(); i += 2) {
        squares += std::pow((outcomes[i].score() + outcomes[i + 1].score()) / 2 - mean, 2);
    }
    return standardErrors * std::sqrt(squares / (deals - 1) / deals);
}

double starterScoreIn(const std::vector<GameOutcome>& outcomes) {
    double total = 0;
    for (std::size_t i = 0; i < outcomes.size(); i += 2)
        total += outcomes[i].score() + 1 - outcomes[i + 1].score();
    return total / static_cast<double>(outcomes.size());
}

double secondsAMove(const std::vector<GameOutcome>& outcomes, ThinkingTime GameOutcome::* side) {
    double seconds = 0;
    double moves = 0;
    for (const GameOutcome& outcome : outcomes) {
        seconds += (outcome.*side).seconds;
        moves += (outcome.*side).moves;
    }
    return seconds / moves;
}

} // namespace

ContestResult runContest(const Contest& contest, int threads,
                         const std::function<void(int)>& onProgress) {
    std::vector<GameOutcome> outcomes = playAll(contest, threads, onProgress);
    ContestResult result;
    for (const GameOutcome& outcome : outcomes) {
        result.wins += outcome.lead > 0 ? 1 : 0;
        result.ties += outcome.lead == 0 ? 1 : 0;
        result.losses += outcome.lead < 0 ? 1 : 0;
    }
    result.score = (result.wins + result.ties / 2.0) / static_cast<double>(outcomes.size());
    result.margin = marginOf(outcomes, result.score);
    result.starterScore = starterScoreIn(outcomes);
    result.challengerSecondsAMove = secondsAMove(outcomes, &GameOutcome::challenger);
    result.defenderSecondsAMove = secondsAMove(outcomes, &GameOutcome::defender);
    std::ranges::sort(outcomes, {}, &GameOutcome::turns);
    result.medianTurns = outcomes[outcomes.size() / 2].turns();
    result.mostTurns = outcomes.back().turns();
    return result;
}

} // namespace gemline
