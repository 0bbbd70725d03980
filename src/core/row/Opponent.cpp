#include "core/row/Opponent.hpp"

#include "core/Entropy.hpp"
#include "core/Halving.hpp"
#include "core/row/Policies.hpp"
#include "core/row/RowText.hpp"

#include <algorithm>
#include <vector>

namespace gemline {
namespace {

constexpr int turnsToSearch = 60'000;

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

/// Half for the result, and half for its margin, which quiets the sampling noise. The nearer the
/// end, the less a margin says about the chances, and a move that ends the game has its result
/// alone.
int rewardFor(const CompactPosition& start, const CompactPosition& end) {
    constexpr int half = 1000;
    constexpr int swingATurn = 40;
    constexpr int safeLead = 300;
    const int lead = end.leadOf(start.mover);
    const int turnsLater = end.turnsPlayed - start.turnsPlayed - 1;
    const int swing = std::clamp(swingATurn * turnsLater, 1, safeLead);
    return half * std::clamp(lead, -1, 1) + half * std::clamp(lead, -swing, swing) / swing;
}

/// Expert expects the other player to grab points. In Runs that would expect no plan at all, since
/// most moves there score nothing.
CompactPosition imagined(const CompactPosition& position, RowMove move, Random future) {
    return playedOut(position, move, future,
                     position.rules.scoresRuns() ? carefulMove : greedyMove);
}

int affordablePlayouts(const CompactPosition& position, Random& random) {
    constexpr int samples = 16;
    int turns = 0;
    for (int i = 0; i < samples; ++i) {
        const auto end = imagined(position, carefulMove(position), Random(random.next()));
        turns += end.turnsPlayed - position.turnsPlayed;
    }
    return turnsToSearch * samples / turns;
}

RowMove expertMove(const CompactPosition& position, Random random) {
    const int playouts = affordablePlayouts(position, random);
    return bestByHalving(distinctMoves(position), playouts, random,
                         [&](RowMove move, Random future) {
                             return rewardFor(position, imagined(position, move, future));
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
