#include "core/codes/LevelCode.hpp"

#include "core/codes/GridBody.hpp"
#include "core/grid/text/LevelFile.hpp"

#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

// Every range and every order in this file is part of the format.
constexpr Range<int> codedMoveLimits{1, 999};
constexpr int longestCodedCardText = 160;

void visitSharedLevel(BodyFields fields, Level& level) {
    LevelCard& card = level.card;
    for (std::string* words : {&card.name, &card.title, &card.author, &card.world, &card.lesson})
        fields.characters(*words, longestCodedCardText);
    fields.number(level.rules.moveLimit, codedMoveLimits);
    visitColourCount(fields, level.rules);
    visitColourOrder(fields, level.rules);
    visitGoals(fields, level.rules);
    visitBoard(fields, level.layout);
}

void visitAuthorsGame(BodyFields fields, std::optional<AuthorsGame>& game, const Level& level) {
    if (!fields.presence(game)) return;
    fields.bigNumber(game->seed);
    fields.length(game->moves, {1, level.rules.moveLimit});
    for (Swap& move : game->moves) visitMove(fields, move, level.layout.size());
}

/// It will be kept as a file, so it is held to all that a file is. @throws FileError
Level asItsFileReads(const Level& level) {
    return parseLevel(toLevelFile(level), {});
}

std::string codeOfLevel(Level level, std::optional<AuthorsGame> game) {
    CodeWriter writer;
    visitSharedLevel(BodyFields(writer), level);
    visitAuthorsGame(BodyFields(writer), game, level);
    return writer.finish(CodeKind::Level);
}

KeptLevel readSharedLevel(const Code& code) {
    CodeReader reader(code);
    KeptLevel kept{.level = {{}, levelRules, Board::empty(1, 1)}, .isFriends = true};
    visitSharedLevel(BodyFields(reader), kept.level);
    visitAuthorsGame(BodyFields(reader), kept.authorsGame, kept.level);
    reader.finish();
    kept.level = asItsFileReads(kept.level);
    kept.id = kept.level.card.name;
    requirePossible(!kept.authorsGame || authorsScore(kept));
    return kept;
}

} // namespace

std::string levelCodeOf(const KeptLevel& kept) {
    const Level level = asItsFileReads(kept.level);
    const bool isWon = kept.authorsGame && winningScore(*kept.authorsGame, level);
    std::string code = codeOfLevel(level, isWon ? kept.authorsGame : std::nullopt);
    if (code.size() > longestCode) code = codeOfLevel(level, std::nullopt);
    if (code.size() > longestCode) throw std::length_error("This level is too long for a code");
    return code;
}

KeptLevel openLevelCode(const Code& code) {
    try {
        return readSharedLevel(code);
    } catch (const FileError&) { // A level that no file could hold.
        throw CodeError(CodeFault::Impossible);
    } catch (const std::logic_error&) { // A cell or a goal that is none.
        throw CodeError(CodeFault::Impossible);
    }
}

} // namespace gemline
