#pragma once

#include <gemline/Random.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace gemline {

/// Successive halving: each round tries the surviving moves on the same sampled futures and drops
/// the worse half, so most of the budget goes to the close calls.
///
/// `playout(move, Random)` returns a whole number, so that every platform chooses alike.
/// `moves` must not be empty; of equals, the earlier wins.
template <class Move, class Playout>
Move bestByHalving(const std::vector<Move>& moves, int playouts, Random random, Playout playout) {
    struct Candidate {
        Move move;
        std::int64_t total;
    };
    std::vector<Candidate> alive;
    alive.reserve(moves.size());
    for (const Move& move : moves) alive.push_back({move, 0});

    const auto rounds = static_cast<int>(std::bit_width(moves.size() - 1));
    while (alive.size() > 1) {
        const int futures = std::max(1, playouts / rounds / static_cast<int>(alive.size()));
        for (int i = 0; i < futures; ++i) {
            const Random future(random.next());
            for (Candidate& candidate : alive) candidate.total += playout(candidate.move, future);
        }
        std::ranges::stable_sort(alive, std::ranges::greater{}, &Candidate::total);
        alive.resize((alive.size() + 1) / 2);
    }
    return alive.front().move;
}

} // namespace gemline
