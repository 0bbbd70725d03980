#include "Fuzzer.hpp"

#include "core/grid/session/BoardSources.hpp"
#include "core/grid/text/GridFile.hpp"

#include <gemline/GridFileError.hpp>

namespace gemline::fuzz {
namespace {

void readAs(GridDialect dialect, std::string_view text) {
    try {
        const Grid grid = gemsIn(parseGridFile(text, "grid.txt", dialect));
        if (std::max(grid.height(), grid.width()) > maxBoardSide) return;
        const GridSession game = sessionOnBoard(grid, {.mode = Mode::Zen, .seed = 1}).session;
        require(!game.position().board.hasMatch());
        require(game.position().board.gemCount() == grid.height() * grid.width());
    } catch (const GridFileError& error) {
        require(error.line() > 0);
    }
}

} // namespace

void fuzzOneInput(std::string_view text) {
    readAs(GridDialect::Specified, text);
    readAs(GridDialect::Everyday, text);
}

} // namespace gemline::fuzz
