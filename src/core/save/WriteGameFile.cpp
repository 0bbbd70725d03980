#include "core/save/WriteGameFile.hpp"

#include "core/grid/text/GridFile.hpp"
#include "core/save/GameFiles.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline {
namespace {

using std::filesystem::path;

/// Null if the whole game goes to this file.
const Board* boardToWrite(const Session& session, const path& file) {
    if (!fitsAGridFile(session) || isNamedAsSavedGame(file)) return nullptr;
    return &std::get<GridSession>(session).position().board;
}

std::string textToWrite(const Session& session, const path& file) {
    const Board* board = boardToWrite(session, file);
    try {
        return board != nullptr ? toGridFile(board->grid()) : toSavedGame(session);
    } catch (const std::logic_error& error) {
        throw FileError(error.what(), file);
    }
}

/// @throws FileError if `text` is not a saved game.
std::optional<FileLoss> lossFromReplacing(std::string_view text, const Session& session,
                                          const path& file) {
    const SaveLabel old = parseSaveLabel(text, file);
    const GameSummary& summary = old;
    const SaveLabel next = labelOf(session);
    if (boardToWrite(session, file) != nullptr) return FileLoss{FileLoss::Kind::SavedGame, summary};
    if (next.continues(old)) return std::nullopt;
    return FileLoss{
        next.isSameGameAs(old) ? FileLoss::Kind::LaterState : FileLoss::Kind::AnotherGame, summary};
}

} // namespace

bool fitsAGridFile(const Session& session) {
    const auto* grid = std::get_if<GridSession>(&session);
    return grid != nullptr && !grid->position().board.hasTerrain();
}

Notice writeGameFile(const Session& session, const path& path) {
    writeFileAtomically(path, textToWrite(session, path));
    const Board* board = boardToWrite(session, path);
    if (board == nullptr)
        return {Notice::Kind::GameSaved,
                fmt::format("Saved the game to {}.", printablePath(path.filename()))};
    const int specials = board->specialCount();
    return {Notice::Kind::BoardSaved,
            fmt::format("Saved the board to {}. A grid file holds plain colours only: it leaves "
                        "out {}the score "
                        "and the moves. A name that ends in .json keeps the whole game.",
                        printablePath(path.filename()),
                        specials > 0 ? counted(specials, "special gem") + ", " : "")};
}

std::string describe(const FileLoss& loss) {
    switch (loss.kind) {
    case FileLoss::Kind::SavedGame: return "a saved game";
    case FileLoss::Kind::LaterState: return "a later state of this game";
    case FileLoss::Kind::SomethingElse: return "something else";
    case FileLoss::Kind::AnotherGame: break;
    }
    return fmt::format("another game ({}, {})", capitalised(loss.game.mode),
                       counted(static_cast<long long>(loss.game.played), "move"));
}

std::optional<FileLoss> lossFromWriting(const Session& session, const path& path,
                                        const std::optional<Session>& savedBefore) {
    std::error_code unreachable;
    if (!is_regular_file(path, unreachable)) return std::nullopt;
    try {
        const std::string text = readTextFile(path);
        if (text.empty() || text == textToWrite(session, path)) return std::nullopt;
        if (savedBefore && text == textToWrite(*savedBefore, path)) {
            return lossFromReplacing(toSavedGame(*savedBefore), session, "game.json");
        }
        return lossFromReplacing(text, session, path);
    } catch (const FileError&) {
        return FileLoss{};
    }
}

} // namespace gemline
