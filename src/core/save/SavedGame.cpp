#include "core/save/SavedGame.hpp"

#include "core/Text.hpp"
#include "core/save/Document.hpp"
#include "core/save/GridSave.hpp"
#include "core/save/RowSave.hpp"

#include <fmt/format.h>

#include <optional>
#include <stdexcept>

namespace gemline {
namespace {

using std::filesystem::path;

constexpr std::string_view gameFormat = "gemline-game";

std::string writeBoard(const Board& board, const path& file) {
    writeGridFile(board.grid(), file);
    const int specials = board.specialCount();
    return fmt::format(
        "Saved the board to {}. A grid file holds plain colours only: it leaves out {}the score "
        "and the moves. A name that ends in .json keeps the whole game.",
        toUtf8(file.filename()), specials > 0 ? counted(specials, "special gem") + ", " : "");
}

} // namespace

std::string titleOf(GameKind kind) {
    return "Gem " + capitalised(nameOf(kind));
}

GameKind kindOf(const Session& session) {
    return static_cast<GameKind>(session.index());
}

bool isOver(const Session& session) {
    return std::visit([](const auto& game) { return game.isOver(); }, session);
}

std::string toSavedGame(const Session& session) {
    return writeDocument(gameFormat, [&](Fields& fields) {
        GameKind kind = kindOf(session);
        fields.name("game", kind);
        std::visit([&](const auto& game) { writeFields(fields, game); }, session);
    });
}

Session parseSavedGame(std::string_view text, const path& path) {
    std::optional<Session> session;
    readDocument(text, path, gameFormat, [&](Fields& fields) {
        GameKind kind{};
        fields.name("game", kind);
        session = kind == GameKind::Row ? Session(readRowSession(fields))
                                        : Session(readGridSession(fields));
    });
    return std::move(session).value();
}

bool isNamedAsSavedGame(const path& path) {
    return lowerCase(toUtf8(path.extension())) == ".json";
}

GameFile readGameFile(const path& path) {
    const std::string text = readTextFile(path);
    if (isNamedAsSavedGame(path) || trimmed(text).starts_with('{')) {
        return parseSavedGame(text, path);
    }
    return parseGridFile(text, path);
}

std::string writeGameFile(const Session& session, const path& path) {
    const auto* grid = std::get_if<GridSession>(&session);
    if (grid != nullptr && !isNamedAsSavedGame(path))
        return writeBoard(grid->position().board, path);
    try {
        writeFileAtomically(path, toSavedGame(session));
    } catch (const std::logic_error& error) {
        throw FileError(error.what(), path);
    }
    return fmt::format("Saved the game to {}.", toUtf8(path.filename()));
}

std::pair<GameKind, GameId> identityOf(const Session& session) {
    return {kindOf(session), std::visit([](const auto& game) { return game.id; }, session)};
}

} // namespace gemline
