#include "core/save/GameFiles.hpp"

#include "core/codes/GameInCode.hpp"
#include "core/codes/LevelCode.hpp"
#include "core/levels/KeptLevelText.hpp"
#include "core/save/format/Document.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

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

Notice::Kind noticeKindOf(LevelWarning::Kind kind) {
    switch (kind) {
    case LevelWarning::Kind::DoubtfulStars: return Notice::Kind::DoubtfulStars;
    case LevelWarning::Kind::HoleReadAsGem: return Notice::Kind::HoleReadAsGem;
    case LevelWarning::Kind::UnknownWorld: break;
    }
    return Notice::Kind::UnknownWorld;
}

/// The window has room for one warning, and a terminal for all.
std::optional<Notice> noticeAbout(const LevelFile& file) {
    if (file.warnings.empty()) return std::nullopt;
    return Notice{noticeKindOf(file.warnings.front().kind), warningAbout(file)};
}

GameFile parseFileWithNoCode(std::string_view text, const path& path) {
    if (claimsFormat(text, profileFormat))
        throw FileError("This is a profile, not a game. Bring it in with gemline-cli import", path);
    if (isNamedAsSavedGame(path) || trimmed(text).starts_with('{'))
        return parseSavedGame(text, path);
    if (looksLikeLevel(text)) return parseLevelFile(text, path);
    return parseGridFile(text, path, GridDialect::Everyday);
}

/// A code is looked for last, so that a level may speak of one.
GameFile parseGameFile(std::string_view text, const path& path) {
    try {
        return parseFileWithNoCode(text, path);
    } catch (const FileError&) {
        if (isNamedAsSavedGame(path) || !holdsCode(text)) throw;
        return findCode(text);
    }
}

bool standsForACode(const path& path) {
    std::error_code unreachable;
    const std::string text = toUtf8(path);
    if (exists(path, unreachable)) return false;
    if (isNamedAsSavedGame(path)) return holdsSoundCode(text);
    return holdsCode(text) || text.size() > longestCodeText;
}

OpenedGame openedLevel(const LevelFile& file, std::string_view text, std::optional<Seed> seed) {
    KeptLevel level = keptLevelOf(file.level, std::string(text));
    GridSession session = sessionOn(level, seed);
    // What was pasted, piped or dropped on a page cannot be read again.
    std::error_code unreachable;
    if (is_regular_file(file.path, unreachable))
        session.levelFile = absolute(file.path, unreachable);
    return {.session = std::move(session),
            .warning = noticeAbout(file),
            .isNew = true,
            .level = std::move(level)};
}

} // namespace

bool isNamedAsSavedGame(const path& path) {
    return lowerCase(toUtf8(path.extension())) == ".json";
}

bool fitsAGridFile(const Session& session) {
    const auto* grid = std::get_if<GridSession>(&session);
    return grid != nullptr && !grid->position().board.hasTerrain();
}

GameFile readGameFile(const path& path) {
    if (standsForACode(path)) return findCode(toUtf8(path));
    return parseGameFile(readTextFile(path), path);
}

OpenedGame openGame(const Code& code, std::optional<Seed> seed) {
    if (code.kind != CodeKind::Level) return {.session = gameInCode(code), .isFromCode = true};
    const KeptLevel level = openLevelCode(code);
    return {.session = sessionOn(level, seed), .isNew = true, .isFromCode = true, .level = level};
}

OpenedGame openGame(const path& path, const GridSetup& setup) {
    if (standsForACode(path)) return openGame(findCode(toUtf8(path)), setup.seed);
    return openGameIn(readTextFile(path), path, setup);
}

OpenedGame openGameIn(std::string_view text, const path& path, const GridSetup& setup) {
    GameFile file = parseGameFile(text, path);
    if (auto* session = std::get_if<Session>(&file)) return {std::move(*session)};
    if (const auto* code = std::get_if<Code>(&file)) return openGame(*code, setup.seed);
    if (const auto* level = std::get_if<LevelFile>(&file))
        return openedLevel(*level, text, setup.seed);
    const GridFile& board = std::get<GridFile>(file);
    if (rulesOf(setup.mode).source != BoardSource::Dealt)
        throw FileError("This is a board with no goals, not a level", path);
    try {
        SettledGame game = sessionOnBoard(gemsIn(board), setup);
        const Notice ignored{Notice::Kind::ExtraTextIgnored, warningAbout(board)};
        return {std::move(game.session),
                ignored.detail.empty() ? std::nullopt : std::optional(ignored),
                std::move(game.settling), true};
    } catch (const std::out_of_range& tooLarge) {
        throw FileError(tooLarge.what(), path, board.headerLine);
    }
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
