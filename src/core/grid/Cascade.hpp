#pragma once

#include "core/grid/Board.hpp"
#include "core/grid/GridRules.hpp"
#include "core/grid/Shapes.hpp"
#include "core/grid/Wave.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// The sums of a cascade.
struct Yield {
    int waves = 0;
    int gems = 0;
    int gemsPastThree = 0; ///< Summed wave by wave: how big the matches were.
    std::int64_t points = 0;
};

/// Resolves one turn on a board: clear, fall, refill, and again until nothing matches.
class Cascade {
public:
    /// Points are multiplied by `multiplier`. Each wave is appended to `record`, if given.
    Cascade(Board& board, const GridRules& rules, Random& random, int multiplier,
            std::vector<Wave>* record)
        : board_(board), rules_(rules), random_(random), multiplier_(multiplier), record_(record) {}

    /// `swap` must be legal.
    Yield afterSwap(Swap swap);

    /// Brings to rest a board that has empty cells or ready-made matches.
    Yield settle();

private:
    Yield runMatches(std::optional<Swap> move);
    void runWave(const RewardList& rewards);
    void score(const RewardList& rewards);
    void recordClearing(const RewardList& rewards);
    void collapse(int hole);
    void fillWaitingCells();
    [[nodiscard]] bool isRefilling() const;

    Board& board_;
    const GridRules& rules_;
    Random& random_;
    int multiplier_;
    std::vector<Wave>* record_;
    IndexList doomed_;
    Yield yield_;
};

} // namespace gemline
