#pragma once

#include "core/row/rivals/Opponent.hpp"

#include "Replay.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

// Tricks that a player might try on every tactic. They share no code with the RulesOfThumb, and
// many are unknown to those.
namespace gemline::test {

using SimplePlayer = std::function<RowMove(const RowPosition&)>;

/// The first of the moves for which `merit(position, move)` is highest, or else the last.
template <class Merit>
SimplePlayer seeking(Merit merit, bool takesTheLast) {
    return [=](const RowPosition& position) {
        std::vector<RowMove> moves = position.legalMoves();
        if (takesTheLast) std::ranges::reverse(moves);
        return std::ranges::max(
            moves, {}, [&](RowMove move) { return merit(position, Replay(position, move)); });
    };
}

/// Of the different gains, from the highest. Past the lowest it stays there.
inline int gainRanked(const RowPosition& position, std::size_t rank) {
    std::vector<int> gains;
    for (const RowMove move : position.legalMoves())
        gains.push_back(position.after(move).leadOf(position.mover) -
                        position.leadOf(position.mover));
    std::ranges::sort(gains, std::greater());
    gains.erase(std::ranges::unique(gains).begin(), gains.end());
    return gains.at(std::min(rank, gains.size() - 1));
}

inline std::map<std::string, SimplePlayer> simplePlayers() {
    std::map<std::string, SimplePlayer> players;
    const auto add = [&players](const std::string& name, auto merit) {
        players[name] = seeking(merit, false);
        players[name + ", from the right"] = seeking(merit, true);
    };
    using Table = const RowPosition&;
    using Move = const Replay&;
    const auto lengthIf = [](bool holds, Move move) { return holds ? move.block.size() : 0; };
    add("plain greed", [](Table, Move move) { return move.gain; });
    add("best in own row", [](Table, Move move) { return std::pair(move.row == 0, move.gain); });
    add("best in other row", [](Table, Move move) { return std::pair(move.row == 1, move.gain); });
    add("fewest points", [](Table, Move move) { return -move.gain; });
    add("least change", [](Table, Move move) { return -std::abs(move.gain); });
    add("second greediest",
        [](Table table, Move move) { return move.gain == gainRanked(table, 1); });
    add("third greediest",
        [](Table table, Move move) { return move.gain == gainRanked(table, 2); });
    add("end of own row", [](Table, Move move) { return move.row == 0; });
    add("end of other row", [](Table, Move move) { return move.row == 1; });
    add("split their longest block", [=](Table, Move move) {
        return std::pair(lengthIf(move.row == 1 && move.splits, move), move.gain);
    });
    add("grow own longest block", [=](Table, Move move) {
        return std::pair(lengthIf(move.row == 0 && move.grows(), move), move.gain);
    });
    add("alone in other row", [](Table, Move move) { return move.row == 1 && move.standsAlone(); });
    add("best in the shorter row", [](Table, Move move) {
        return std::pair(-std::ssize(move.after.rows.at(move.row)), move.gain);
    });
    add("hurry when ahead, else stall", [](Table, Move move) {
        return std::pair(move.after.lead() > 0 ? -move.after.room() : move.after.room() - 99,
                         move.gain);
    });
    add("best in the row that greed spurns", [](Table table, Move move) {
        const bool greedBuilds = chooseMove(Opponent::Greedy, table).row == table.mover;
        return std::pair((move.row == 0) != greedBuilds, move.gain);
    });
    return players;
}

} // namespace gemline::test
