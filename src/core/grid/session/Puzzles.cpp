#include "core/grid/session/Puzzles.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace gemline {
namespace {

struct BookEntry {
    int moves;
    std::string_view rows; ///< Apart by slashes.
};

// Records refer to puzzles by number, so new ones go at the end and old ones stay.
constexpr auto book = std::to_array<BookEntry>({
#include "core/grid/session/PuzzleBook.inc"
});

} // namespace

int puzzleCount() {
    return static_cast<int>(book.size());
}

GridPosition puzzle(int number) {
    if (number < 1 || number > puzzleCount()) {
        throw std::out_of_range(fmt::format("The puzzles are numbered 1 to {}", puzzleCount()));
    }
    const BookEntry& entry = book.at(static_cast<std::size_t>(number - 1));
    const auto rows = split(entry.rows, "/");
    return {puzzleRules(entry.moves),
            Board(Grid(std::vector<std::string>(rows.begin(), rows.end())))};
}

GridRules puzzleRules(int moves) {
    return {.refill = false, .moveLimit = moves};
}

} // namespace gemline
