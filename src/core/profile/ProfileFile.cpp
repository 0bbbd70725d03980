#include "core/profile/ProfileFile.hpp"

#include "core/levels/KeptLevelText.hpp"
#include "core/save/format/Document.hpp"
#include "core/save/format/FriendSave.hpp"
#include "core/save/format/RecordsSave.hpp"
#include "core/system/Date.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gemline {
namespace {

/// A level's file, which is carried as it is, even if it does not read.
struct ExportedLevel {
    std::string id;
    std::string text;
    std::string unknownFields{};
};

void visitExportedLevel(Fields& fields, ExportedLevel& level) {
    fields.text("id", level.id);
    fields.text("text", level.text);
    if (!isUtf8Text(level.text)) Fields::refuse("text", "plain text");
}

/// The parts of a profile. All but the levels are documents with a format and a version of their
/// own.
struct ProfileParts {
    std::string records;
    std::string settings;
    std::vector<std::string> games;
    std::vector<std::string> setAside;
    std::vector<std::string> friendGames{};
    OpenList<ExportedLevel> levels{};

    void visit(Fields& fields) {
        fields.document("records", records);
        fields.document("settings", settings);
        fields.documents("games", games);
        fields.documents("setAside", setAside);
        fields.optional().documents("friendGames", friendGames);
        fields.optional().list("levels", levels, visitExportedLevel);
    }
};

std::vector<std::string> toSavedGames(const std::vector<Session>& games) {
    std::vector<std::string> texts;
    std::ranges::transform(games, std::back_inserter(texts), toSavedGame);
    return texts;
}

template <class Parse>
auto parsePart(Parse parse, std::string_view text, std::string_view part,
               const std::filesystem::path& path) {
    try {
        return parse(text, path);
    } catch (const FileError& error) {
        throw FileError(fmt::format("In {}: {}", part, error.what()), path);
    }
}

std::vector<Session> parseSavedGames(const std::vector<std::string>& texts, std::string_view noun,
                                     const std::filesystem::path& path) {
    std::vector<Session> games;
    for (const std::string& text : texts) {
        const std::string part = fmt::format("{} {}", noun, games.size() + 1);
        games.push_back(parsePart(parseSavedGame, text, part, path));
    }
    return games;
}

FriendGames parseFriendGames(const std::vector<std::string>& texts,
                             const std::filesystem::path& path) {
    FriendGames games;
    for (const std::string& text : texts)
        games.merge(parsePart(parseFriendGame, text, "a game with a friend", path));
    return games;
}

std::vector<KeptLevel> parseExportedLevels(const OpenList<ExportedLevel>& exported,
                                           const std::filesystem::path& path) {
    if (!exported.unknownEntries.empty()) throw FileError("In the levels: one is damaged", path);
    std::vector<KeptLevel> levels;
    for (const ExportedLevel& level : exported) levels.push_back(keptLevelIn(level.id, level.text));
    return levels;
}

std::string_view whyNoProfile(std::string_view text) {
    if (trimmed(text).empty()) return "The file is empty";
    if (claimsFormat(text, gameFormat))
        return "This is a saved game, not a profile. Open it with --load";
    if (claimsFormat(text, recordsFormat))
        return "This is one file of a data folder's records, not a profile. Export from that "
               "folder";
    if (claimsFormat(text, settingsFormat))
        return "This is a data folder's settings, not a profile. Export from that folder";
    return "This is not a profile that Gemline exported";
}

} // namespace

std::string toDocument(ProfileCopy profile) {
    ProfileParts parts{.records = toDocument(std::move(profile.records)),
                       .settings = toDocument(std::move(profile.settings)),
                       .games = toSavedGames(profile.games),
                       .setAside = toSavedGames(profile.setAside)};
    for (const FriendGame& game : profile.friendGames)
        parts.friendGames.push_back(toDocument(game));
    for (const KeptLevel& level : profile.levels) {
        if (level.text) parts.levels.push_back({level.id, *level.text});
    }
    return writeDocument(profileFormat, [&](Fields& fields) { parts.visit(fields); });
}

bool isProfileFile(std::string_view text) {
    return claimsFormat(text, profileFormat);
}

ProfileCopy parseProfile(std::string_view text, const std::filesystem::path& path) {
    if (!isProfileFile(text)) throw FileError(std::string(whyNoProfile(text)), path);
    ProfileParts parts;
    readDocument(text, path, profileFormat, [&](Fields& fields) { parts.visit(fields); });
    return {.records = parsePart(parseRecords, parts.records, "the records", path),
            .settings = parsePart(parseSettings, parts.settings, "the settings", path),
            .games = parseSavedGames(parts.games, "game", path),
            .setAside = parseSavedGames(parts.setAside, "set-aside game", path),
            .friendGames = parseFriendGames(parts.friendGames, path),
            .levels = parseExportedLevels(parts.levels, path)};
}

std::string usualProfileName() {
    return fmt::format("gemline-progress-{}.json", today().toString());
}

} // namespace gemline
