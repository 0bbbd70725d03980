#include "Fuzzer.hpp"

#include "core/grid/session/GridSession.hpp"
#include "core/grid/text/GridFile.hpp"

#include <gemline/GridFileError.hpp>

void gemline::fuzz::read(std::string_view text) {
    try {
        const Grid grid = gemsIn(parseGridFile(text, "grid.txt"));
        if (std::max(grid.height(), grid.width()) > maxBoardSide) return;
        const GridSession game = sessionOnBoard(grid, {.mode = Mode::Zen, .seed = 1}).session;
        require(!game.position().board.hasMatch());
        require(game.position().board.gemCount() == grid.height() * grid.width());
    } catch (const GridFileError& error) {
        require(error.line() > 0);
    }
}
