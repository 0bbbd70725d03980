#include "core/save/GameFiles.hpp"

#include "core/codes/GameInCode.hpp"
#include "core/codes/LevelCode.hpp"
#include "core/levels/KeptLevelText.hpp"
#include "core/save/format/Document.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

using std::filesystem::path;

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

} // namespace gemline
