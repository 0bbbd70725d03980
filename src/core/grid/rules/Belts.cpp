#include "core/grid/rules/Belts.hpp"

namespace gemline {
namespace {

bool isBeltCell(const Board& board, Cell cell) {
    return board.size().contains(cell) && rulesOf(board.fixtureAt(cell)).carries;
}

Cell nextOnBelt(const Board& board, Cell cell) {
    if (const auto ahead = beltAhead(board, cell); ahead && beltBehind(board, *ahead) == cell)
        return *ahead;
    // No loop leads here, since each cell of a loop hands its piece to the next.
    while (const auto behind = beltBehind(board, cell)) cell = *behind;
    return cell;
}

} // namespace

std::optional<Cell> beltAhead(const Board& board, Cell cell) {
    const auto direction = rulesOf(board.fixtureAt(cell)).carries;
    if (!direction || !isBeltCell(board, neighbour(cell, *direction))) return std::nullopt;
    return neighbour(cell, *direction);
}

std::optional<Cell> beltBehind(const Board& board, Cell cell) {
    for (const Direction direction : allOf<Direction>()) {
        const Cell other = neighbour(cell, direction);
        if (isBeltCell(board, other) && beltAhead(board, other) == cell) return other;
    }
    return std::nullopt;
}

std::vector<Shift> shiftsOfBelts(const Board& board) {
    std::vector<Shift> shifts;
    board.size().forEachCell([&](Cell cell) {
        if (isBeltCell(board, cell)) shifts.push_back({cell, nextOnBelt(board, cell)});
    });
    return shifts;
}

std::vector<Shift> runBelts(Board& board) {
    std::vector<Shift> shifts = shiftsOfBelts(board);
    std::vector<PlacedTile> arrivals;
    arrivals.reserve(shifts.size());
    for (const Shift& shift : shifts) arrivals.push_back({shift.to, board.at(shift.from)});
    for (const auto& [cell, tile] : arrivals) board.put(cell, tile);
    return shifts;
}

} // namespace gemline
