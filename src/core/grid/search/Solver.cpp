#include "core/grid/search/Solver.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

namespace gemline {
namespace {

/// In cells, summed over the positions tried, so that a large board gets no more time than a
/// puzzle.
constexpr int budget = 200'000 * 64;
/// What a position costs however small it is. A large one also cascades for longer.
int costOf(const GridPosition& position) {
    const int cells = std::max(position.board.size().cells(), 64);
    return cells * cells / 64;
}

/// One or two gems of a colour can never be cleared.
bool hasStrandedColour(std::string_view letters) {
    return std::ranges::any_of(gemLetters, [&](char letter) {
        const auto count = std::ranges::count(letters, letter);
        return count == 1 || count == 2;
    });
}

class Solver {
public:
    /// Depth first. On success `path` has gained the moves.
    // NOLINTNEXTLINE(misc-no-recursion): each move clears gems, so the depth is small
    bool search(const GridPosition& position, std::vector<Swap>& path) {
        if (position.board.gemCount() == 0) return true;
        if (!isWorthSearching(position)) return false;
        for (const Swap move : movesOf(position)) {
            spent_ += costOf(position);
            if (spent_ > budget) return false;
            GridPosition next = position;
            next.advance(move, unused_);
            path.push_back(move);
            if (search(next, path)) return true;
            path.pop_back();
        }
        return false;
    }

private:
    /// On the heap: a SwapList at every depth would overflow a thread's small stack.
    static std::vector<Swap> movesOf(const GridPosition& position) {
        const SwapList moves = position.legalMoves();
        return {moves.begin(), moves.end()};
    }

    bool isWorthSearching(const GridPosition& position) {
        if (position.isOutOfMoves()) return false;
        const std::string letters = position.board.grid().toString();
        if (hasStrandedColour(letters)) return false;
        const auto [entry, isNew] = earliestVisit_.try_emplace(letters, position.progress.moves);
        if (!isNew && entry->second <= position.progress.moves) return false;
        entry->second = position.progress.moves;
        return true;
    }

    std::unordered_map<std::string, int> earliestVisit_;
    Random unused_{0};
    int spent_ = 0;
};

} // namespace

std::optional<std::vector<Swap>> solve(const GridPosition& position) {
    std::vector<Swap> path;
    if (!Solver().search(position, path)) return std::nullopt;
    return path;
}

} // namespace gemline
