#include "core/grid/rules/Finale.hpp"

#include "core/grid/rules/Cascade.hpp"

#include <utility>

namespace gemline {

void convertSpareMoves(GridPosition& position, Random& random, std::vector<Wave>* record) {
    std::vector<Cell> plain = position.board.size().cellsWhere(
        [&](Cell cell) { return position.board.at(cell).isPlainGem(); });
    const int spare = position.movesLeft();
    Wave wave;
    wave.points = std::int64_t{position.rules.scoring.spareMove} * spare;
    wave.isFinale = true;
    for (int move = 0; move < spare && !plain.empty(); ++move) {
        const auto cell = plain.begin() + random.below(static_cast<int>(plain.size()));
        wave.changed.push_back(
            {*cell,
             {position.board.at(*cell).letter, move % 2 == 0 ? Special::Flame : Special::Star}});
        position.board.put(*cell, wave.changed.back().tile);
        plain.erase(cell);
    }
    position.progress.score += wave.points;
    if (record != nullptr) record->push_back(std::move(wave));
}

void setOffSpecials(GridPosition& position, Random& random, std::vector<Wave>* record) {
    Board& board = position.board;
    Progress& progress = position.progress;
    while (board.specialCount() > 0) {
        Cell lowest{};
        board.size().forEachCell([&](Cell cell) {
            if (board.at(cell).special != Special::None) lowest = cell;
        });
        const CascadeTotals totals =
            Cascade(board, position.rules, random, progress.stage, record).setOff(lowest);
        progress.score += totals.points;
        progress.gemsCleared += totals.gems;
    }
}

} // namespace gemline
