#include "core/levels/KeptLevelText.hpp"

#include "core/grid/text/LevelFile.hpp"
#include "core/grid/text/SettingText.hpp"
#include "core/levels/LevelIds.hpp"
#include "core/levels/LevelNotes.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline {
namespace {

/// The file's own name is the level's, and a line that said so would go stale in a copy.
std::string namelessTextOf(Level level) {
    level.card.name.clear();
    return toLevelFile(level);
}

Level blankLevelNamed(const std::string& id) {
    Level blank{{}, levelRules, Board::empty(8, 8)};
    blank.card.name = blank.card.title = id;
    blank.layout.enableTerrain();
    return blank;
}

std::optional<AuthorsGame> ifItWins(std::optional<AuthorsGame> game, const Level& level) {
    return game && winningScore(*game, level) ? std::move(game) : std::nullopt;
}

bool readsAs(const std::string& text, const KeptLevel& kept) {
    const KeptLevel read = keptLevelIn(kept.id, text);
    return read.error.empty() && areAlike(read.level, kept.level);
}

std::string textThatReadsAs(const KeptLevel& kept) {
    if (!kept.text) return namelessTextOf(kept.level);
    if (readsAs(*kept.text, kept)) return *kept.text;
    // A text with no title had one from its file's former name.
    std::string titled =
        fmt::format("title: {}\n{}", quotedIfNeeded(kept.level.card.title), *kept.text);
    return readsAs(titled, kept) ? titled : namelessTextOf(kept.level);
}

} // namespace

KeptLevel keptLevelIn(std::string id, std::string text) {
    try {
        Level level = parseUncheckedLevel(text, pathFromUtf8(id + std::string(levelExtension)));
        level.card.name = id;
        return keptLevelOf(std::move(level), text);
    } catch (const FileError& error) {
        KeptLevel faulty = unreadLevel(std::move(id), error);
        faulty.isFriends = notesIn(text).isFriends;
        faulty.text = std::move(text);
        return faulty;
    }
}

KeptLevel unreadLevel(std::string id, const FileError& error) {
    Level blank = blankLevelNamed(id);
    const FileError brief(error.what(), error.path().filename(), error.line());
    return {.id = std::move(id), .level = std::move(blank), .error = describe(brief)};
}

KeptLevel keptLevelOf(Level level, std::string text) {
    const LevelNotes notes = notesIn(text);
    KeptLevel kept{
        .level = std::move(level), .isFriends = notes.isFriends, .text = std::move(text)};
    kept.id = kept.level.card.name;
    kept.authorsGame = ifItWins(notes.authorsGame, kept.level);
    return kept;
}

KeptLevel withId(KeptLevel kept, const std::string& id) {
    if (!kept.error.empty()) return keptLevelIn(id, kept.text.value_or(""));
    kept.id = kept.level.card.name = id;
    if (kept.level.card.title.empty()) kept.level.card.title = id;
    kept.authorsGame = ifItWins(kept.authorsGame, kept.level);
    kept.text = withNotes(textThatReadsAs(kept), {kept.isFriends, kept.authorsGame});
    return kept;
}

KeptLevel withLevel(KeptLevel kept, Level level) {
    const LevelNotes notes = notesIn(kept.text.value_or(""));
    kept.level = std::move(level);
    kept.level.card.name = kept.id;
    kept.authorsGame = ifItWins(notes.authorsGame, kept.level);
    kept.text = withNotes(namelessTextOf(kept.level), notes);
    return kept;
}

KeptLevel withAuthorsGame(KeptLevel kept, const AuthorsGame& game) {
    kept.authorsGame = game;
    kept.text = withNotes(kept.text.value(), {kept.isFriends, game});
    return kept;
}

bool areAlike(const Level& one, const Level& other) {
    return namelessTextOf(one) == namelessTextOf(other);
}

} // namespace gemline
