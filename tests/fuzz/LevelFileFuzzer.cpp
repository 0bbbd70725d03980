#include "Fuzzer.hpp"

#include "core/grid/session/BoardSources.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/save/format/SavedGame.hpp"

#include <gemline/GridFileError.hpp>

namespace gemline::fuzz {

/// Whatever is accepted must read back as it is written, take a move, and save and open again.
void fuzzOneInput(std::string_view text) {
    std::optional<Level> level;
    try {
        level = parseLevel(text, "level.txt");
    } catch (const GridFileError& error) {
        return require(error.line() > 0);
    }
    const std::string written = toLevelFile(*level);
    require(looksLikeLevel(written));
    const Level again = parseLevel(written, "level.txt");
    require(again.card == level->card && again.rules == level->rules &&
            again.layout == level->layout);
    GridSession game = sessionOnLevel(*level, 1);
    require(!game.position().board.hasMatch());
    require(!game.isOver());
    game.play(game.position().legalMoves()[0]);
    const std::string saved = toSavedGame(game);
    require(toSavedGame(parseSavedGame(saved, "")) == saved);
}

} // namespace gemline::fuzz
