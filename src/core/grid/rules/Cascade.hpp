#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/GridRules.hpp"
#include "core/grid/rules/Progress.hpp"
#include "core/grid/rules/Rewards.hpp"
#include "core/grid/rules/Wave.hpp"
#include "core/util/Range.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// The sums of a cascade.
struct CascadeTotals {
    int waves = 0;
    int gems = 0;
    int gemsPastThree = 0; ///< Summed wave by wave: how big the matches were.
    std::int64_t points = 0;
    PerSpecial made{};
    decltype(Progress::collected) collected{};
    PerTerrain terrainCleared{};
    int terrainHits = 0;
    bool clearedSpreader = false;
};

/// Resolves one turn by Grid's own steps, with itself and a gravity attached (see GridSteps.hpp).
/// It adds the specials, the terrain, the score and the record of each wave.
class Cascade {
public:
    /// Points are multiplied by `multiplier`. Each wave is appended to `record`, if given.
    Cascade(Board& board, const GridRules& rules, Random& random, int multiplier,
            std::vector<Wave>* record)
        : board_(board), rules_(rules), random_(random), multiplier_(multiplier), record_(record) {}

    /// `swap` must be legal.
    CascadeTotals afterSwap(const Swap& swap);
    /// Brings to rest a board that has empty cells or ready-made matches.
    CascadeTotals settle();
    /// For a finale: sets off the special in this cell. What follows makes no new ones.
    CascadeTotals setOff(Cell cell);

private:
    friend class Grid;
    IndexList& hits();
    void beforeClearing();

    void runWaves();
    void shiftBelts();
    template <RefillOrder Order>
    void dropPlainly(Range<int> rows);
    void dropOverTerrain();
    int addBlasts();
    void convertColour(Swap swap);
    void countColours();
    void hitTerrain();
    void vacateHits();
    void placeRewards();
    void addPoints(std::int64_t points);
    [[nodiscard]] std::optional<Combo> comboOf(Swap swap) const;
    void score();
    void recordClearing();
    void fillWaitingCells();
    [[nodiscard]] bool isRefilling() const;
    [[nodiscard]] int newColours() const;

    Board& board_;
    const GridRules& rules_;
    Random& random_;
    int multiplier_;
    std::vector<Wave>* record_;
    std::optional<Swap> move_;      ///< Until its wave has been cleared.
    std::optional<Combo> combo_;    ///< Likewise.
    std::optional<Cell> detonated_; ///< Likewise.
    bool isFinale_ = false;
    IndexList hits_;
    Range<int> rowsHit_{}; ///< By the latest wave.
    RewardList rewards_;
    CascadeTotals totals_;
};

} // namespace gemline
