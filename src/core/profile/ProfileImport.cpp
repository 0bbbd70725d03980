#include "core/profile/ProfileImport.hpp"

#include "core/profile/ImportedGames.hpp"
#include "core/profile/ImportedLevels.hpp"
#include "core/profile/ImportedRecords.hpp"
#include "core/system/Files.hpp"

#include <algorithm>
#include <optional>
#include <system_error>

namespace gemline {
namespace {

/// What suits one screen, machine or room need not suit another.
void keepThoseOfTheDevice(Settings& settings, const Settings& own) {
    settings.window = own.window;
    settings.corner = own.corner;
    settings.maximised = own.maximised;
    settings.fullScreen = own.fullScreen;
    settings.lowEffects = own.lowEffects;
    settings.musicInBackground = own.musicInBackground;
    settings.muted = own.muted;
    settings.unknownFields = own.unknownFields; // A later release's may be such.
}

std::optional<ProfileEdits::SettingsEdit> settingsEditFor(const Settings& incoming,
                                                          const Settings& own) {
    Settings merged = withChanges(incoming, Settings{}, own);
    keepThoseOfTheDevice(merged, own);
    merged.lessonsSeen = own.lessonsSeen;
    for (const std::string& lesson : incoming.lessonsSeen) {
        if (std::ranges::count(merged.lessonsSeen, lesson) == 0)
            merged.lessonsSeen.push_back(lesson);
    }
    if (toDocument(merged) == toDocument(own)) return std::nullopt;
    return ProfileEdits::SettingsEdit{own, merged};
}

bool addsProgress(const ProfileImport& added) {
    return added.edits.records != Records{} || !added.edits.friendGames.empty() ||
           !added.edits.levels.empty() ||
           std::ranges::any_of(added.edits.games, [](const ProfileEdits::Game& game) {
               return !labelOf(*game.session).isUntouched();
           });
}

/// Ids are only titles, which another profile may share, so the level here must also be the newer.
void dropLevelsEditedSince(ProfileCopy& exported, std::filesystem::file_time_type time,
                           const ProfileCopy& own) {
    std::erase_if(exported.levels, [&](const KeptLevel& old) {
        const auto kept = std::ranges::find(own.levels, old.id, &KeptLevel::id);
        return kept != own.levels.end() && kept->error.empty() && kept->modified > time;
    });
}

} // namespace

ProfileImport importOf(const ProfileCopy& incoming, const ProfileCopy& own) {
    const Records united = unitedRecords(incoming.records, own.records);
    ProfileImport added{.newResults = united.results() - own.records.results(),
                        .edits = {.games = gamesToImport(incoming, own),
                                  .friendGames = friendGamesToImport(incoming, own),
                                  .records = united.changesSince(own.records),
                                  .settings = settingsEditFor(incoming.settings, own.settings),
                                  .levels = levelsToImport(incoming, own)}};
    added.newGames =
        static_cast<int>(added.edits.games.size()) + added.edits.friendGames.countOpen();
    added.newLevels = static_cast<int>(std::ranges::count_if(
        added.edits.levels, [](const LevelEdit& edit) { return !edit.before; }));
    return added;
}

bool isLostByReplacing(const std::filesystem::path& path, const ProfileCopy& own) {
    std::error_code unreachable;
    if (!is_regular_file(path, unreachable)) return false;
    try {
        const std::string text = readTextFile(path);
        if (text.empty()) return false;
        ProfileCopy exported = parseProfile(text, path);
        dropLevelsEditedSince(exported, last_write_time(path, unreachable), own);
        return addsProgress(importOf(exported, own));
    } catch (const FileError&) {
        return true;
    }
}

} // namespace gemline
