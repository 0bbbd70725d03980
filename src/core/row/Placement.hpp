#pragma once

#include "core/row/Blocks.hpp"
#include "core/row/RowRules.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace gemline {

/// Neighbouring gems that blow up together, indexed in the row as it stood just before.
struct Burst {
    int first = 0;
    int count = 0;
    int points = 0;

    bool operator==(const Burst&) const = default;
};

template <class Row>
std::optional<Burst> completedRun(const Row& row, const RowRules& rules, int chain) {
    std::optional<Burst> run;
    forEachBlock(row, [&](const Block& block) {
        if (block.count < rules.runLength) return;
        run = Burst{block.first, block.count, static_cast<int>(block.total()) * chain};
    });
    return run;
}

/// Puts a piece into a row and resolves what follows, noting each burst in `bursts` if given.
/// @returns the row's new score, given its old one.
template <class Row>
int place(Row& row, int score, Gem piece, int gap, const RowRules& rules,
          std::vector<Burst>* bursts = nullptr) {
    const auto blowUp = [&](const Burst& burst) {
        for (int i = 0; i < burst.count; ++i) row.removeAt(burst.first);
        if (bursts != nullptr) bursts->push_back(burst);
        score += burst.points;
    };

    row.insertBefore(piece, gap);
    if (piece.getPower() == GemPower::Bomb) {
        const int first = std::max(gap - 1, 0);
        blowUp({first, std::min(gap + 2, row.size()) - first, 0});
    }
    if (!rules.scoresRuns()) return row.score();

    for (int chain = 1; const auto run = completedRun(row, rules, chain); ++chain) blowUp(*run);
    return score;
}

} // namespace gemline
