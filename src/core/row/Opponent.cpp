#include "core/row/Opponent.hpp"

#include "core/Entropy.hpp"
#include "core/Halving.hpp"
#include "core/row/Policies.hpp"
#include "core/row/RowText.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace gemline {
namespace {

static int E(const char* n, int d) {
    const char* v = std::getenv(n);
    return v ? std::atoi(v) : d;
}
const int turnsToSearch = E("B", 40'000);
const int safeLead = E("W", 100);
const int mix = E("M", 0);

/// Gaps that leave the same row are one move.
std::vector<RowMove> distinctMoves(const CompactPosition& position) {
    std::vector<RowMove> moves;
    std::vector<CompactPosition> results;
    for (const RowMove move : position.legalMoves()) {
        CompactPosition result = position;
        Random sameNextGem(0);
        result.advance(move, sameNextGem);
        if (std::ranges::find(results, result) != results.end()) continue;
        moves.push_back(move);
        results.push_back(result);
    }
    return moves;
}

const int K = E("K", 1);
int rewardFor(const CompactPosition& start, const CompactPosition& end) {
    const int lead = end.leadOf(start.mover);
    const int result = (lead > 0 ? 1 : 0) - (lead < 0 ? 1 : 0);
    const int blur = std::min(safeLead, K * (end.turnsPlayed - start.turnsPlayed - 1));
    if (blur == 0) return result * 2000;
    return result * 1000 + 1000 * std::clamp(lead, -blur, blur) / blur;
}

int affordablePlayouts(const CompactPosition& position, Random& random) {
    constexpr int samples = 16;
    int turns = 0;
    for (int i = 0; i < samples; ++i) {
        const auto end = playedOut(position, carefulMove(position), Random(random.next()));
        turns += end.turnsPlayed - position.turnsPlayed;
    }
    return turnsToSearch * samples / turns;
}

RowMove expertMove(const CompactPosition& position, Random random) {
    const int playouts = affordablePlayouts(position, random);
    return bestByHalving(
        distinctMoves(position), playouts, random, [&](RowMove move, Random future) {
            if (int(future.state() % 4) < mix) {
                CompactPosition p = position;
                p.advance(move, future);
                while (!p.isOver())
                    p.advance(p.mover == position.mover ? carefulMove(p) : greedyMove(p), future);
                return rewardFor(position, p);
            }
            return rewardFor(position, playedOut(position, move, future));
        });
}

} // namespace

RowMove chooseMove(Opponent opponent, const RowPosition& position) {
    Random random = randomFrom(toString(position));
    switch (opponent) {
    case Opponent::Easy: return carelessMove(compact(position), random);
    case Opponent::Expert: return expertMove(compact(position), random);
    case Opponent::Greedy: break;
    }
    return greedyMove(compact(position));
}

} // namespace gemline
