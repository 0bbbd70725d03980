#include "core/grid/search/Advantage.hpp"

#include "core/util/Entropy.hpp"

#include <array>
#include <optional>

#include <ranges>

namespace gemline {
namespace {

constexpr int refillsSampled = 50;

/// What a move does, summed over the sampled refills.
struct MoveSums {
    int wins = 0;
    int combos = 0;
    std::int64_t gems = 0;
    std::array<std::int64_t, Goals::most> towardsGoals{};
    // The refills in which the move's first match did so, and in which any of its waves did.
    PerSpecial makesAtOnce;
    PerSpecial makes;
    PerSpecial setsOffAtOnce;
    PerSpecial setsOff;
};

void noteSpecials(MoveSums& sums, const GridTurn& turn) {
    for (const Special special : everySpecial) {
        const auto count = [&](std::vector<PlacedTile> Wave::* tiles, int& atOnce, int& ever) {
            const auto wave = std::ranges::find_if(turn.waves, [&](const Wave& any) {
                return std::ranges::any_of(any.*tiles, [&](const PlacedTile& placed) {
                    return placed.tile.special == special;
                });
            });
            if (wave == turn.waves.end()) return;
            ++ever;
            atOnce += wave->number == 1 ? 1 : 0;
        };
        count(&Wave::created, sums.makesAtOnce[special], sums.makes[special]);
        count(&Wave::cleared, sums.setsOffAtOnce[special], sums.setsOff[special]);
    }
}

MoveSums sumsOf(Swap move, GridPosition start) {
    start.rules.finale = false;
    Random futures = randomFrom(start.board.grid().toString());
    MoveSums sums;
    for (int refill = 0; refill < refillsSampled; ++refill) {
        GridGame game(start, Random(futures.next()));
        const GridTurn turn = game.play(move);
        const GridPosition& end = game.position();
        noteSpecials(sums, turn);
        sums.wins += end.progress.hasWon ? 1 : 0;
        sums.combos += turn.waves.front().combo ? 1 : 0;
        sums.gems += end.progress.gemsCleared - start.progress.gemsCleared;
        for (std::size_t index = 0; const Goal& goal : start.rules.goals)
            sums.towardsGoals.at(index++) += start.remaining(goal) - end.remaining(goal);
    }
    return sums;
}

/// The strongest special of which `holds` is true.
template <class Predicate>
std::optional<Special> strongestSpecial(Predicate holds) {
    for (const Special special : std::views::reverse(everySpecial)) {
        if (holds(special)) return special;
    }
    return std::nullopt;
}

/// A goal that gains at least one more on average.
std::optional<Goal> goalServed(const MoveSums& better, const MoveSums& worse, const Goals& goals) {
    for (std::size_t index = 0; const Goal& goal : goals) {
        if (better.towardsGoals.at(index) - worse.towardsGoals.at(index) >= refillsSampled)
            return goal;
        ++index;
    }
    return std::nullopt;
}

int averageOf(std::int64_t sum) {
    return static_cast<int>((sum + refillsSampled / 2) / refillsSampled);
}

} // namespace

Advantage advantageOf(Swap better, Swap worse, const GridPosition& position) {
    using namespace advantage;
    const MoveSums one = sumsOf(better, position);
    const MoveSums other = sumsOf(worse, position);
    const auto always = [](int count) { return count == refillsSampled; };
    const auto seldom = [](int count) { return count < refillsSampled / 2; };

    if (one.wins - other.wins >= refillsSampled / 5) return WinsAtOnce{averageOf(100LL * one.wins)};
    if (one.combos > other.combos) return Combines{};
    if (const auto made = strongestSpecial(
            [&](Special any) { return always(one.makesAtOnce[any]) && seldom(other.makes[any]); }))
        return Makes{*made};
    if (const auto goal = goalServed(one, other, position.rules.goals)) return ServesGoal{*goal};
    if (const auto used = strongestSpecial([&](Special any) {
            return always(one.setsOffAtOnce[any]) && seldom(other.setsOff[any]);
        }))
        return SetsOff{*used};
    if (averageOf(one.gems) >= averageOf(other.gems) + 2)
        return ClearsMore{averageOf(one.gems), averageOf(other.gems)};
    if (strongestSpecial(
            [&](Special any) { return one.setsOff[any] == 0 && always(other.setsOffAtOnce[any]); }))
        return KeepsSpecial{};
    return BetterOverall{};
}

} // namespace gemline
