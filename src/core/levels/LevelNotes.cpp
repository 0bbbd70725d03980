#include "core/levels/LevelNotes.hpp"

#include "core/grid/text/GridText.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

constexpr std::string_view friendsNote = "// gemline: from a friend";
constexpr std::string_view winNoteStart = "// gemline: won on seed ";

std::string winNoteOf(const AuthorsGame& game) {
    std::string note = fmt::format("{}{}", winNoteStart, game.seed);
    for (const Swap move : game.moves) note += ", " + toString(move);
    return note;
}

std::optional<AuthorsGame> parseWinNote(std::string_view note) {
    note.remove_prefix(winNoteStart.size());
    const auto seed = parseInteger<Seed>(takeWord(note, ","));
    if (!seed) return std::nullopt;
    AuthorsGame game{*seed, {}};
    for (std::string_view words; !(words = takeWord(note, ",")).empty();) {
        const auto move = parseSwap(trimmed(words));
        if (!move) return std::nullopt;
        game.moves.push_back(*move);
    }
    return game;
}

bool isLevelNote(std::string_view line) {
    return line == friendsNote || line.starts_with(winNoteStart);
}

} // namespace

LevelNotes notesIn(std::string_view text) {
    LevelNotes notes;
    for (const std::string_view whole : split(text, "\n")) {
        const std::string_view line = trimmed(whole);
        if (line == friendsNote) notes.isFriends = true;
        if (line.starts_with(winNoteStart)) notes.authorsGame = parseWinNote(line);
    }
    return notes;
}

std::string withoutNotes(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    std::string rest;
    for (const std::string_view line : split(text, "\n")) {
        if (!isLevelNote(trimmed(line))) rest.append(line).push_back('\n');
    }
    return rest;
}

std::string withNotes(std::string_view text, const LevelNotes& notes) {
    if (notesIn(text) == notes) return std::string(text);
    std::string noted = withoutNotes(text);
    const std::string_view lineEnd = noted.ends_with("\r\n") ? "\r\n" : "\n";
    if (notes.isFriends) noted.append(friendsNote).append(lineEnd);
    if (notes.authorsGame) noted.append(winNoteOf(*notes.authorsGame)).append(lineEnd);
    return noted;
}

} // namespace gemline
