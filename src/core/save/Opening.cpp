#include "core/save/Opening.hpp"

#include "core/system/Files.hpp"

#include <stdexcept>
#include <utility>

namespace gemline {

OpenedGame openGame(const std::filesystem::path& path, const GridSetup& setup) {
    GameFile file = readGameFile(path);
    if (auto* session = std::get_if<Session>(&file)) return {std::move(*session)};

    const GridFile& board = std::get<GridFile>(file);
    try {
        SettledGame game = sessionOnBoard(gemsIn(board), setup);
        return {std::move(game.session), warningAbout(board), std::move(game.settling)};
    } catch (const std::out_of_range& tooLarge) {
        throw FileError(tooLarge.what(), path, board.headerLine);
    }
}

} // namespace gemline
