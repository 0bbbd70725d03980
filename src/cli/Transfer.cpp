#include "cli/Commands.hpp"
#include "core/profile/Profile.hpp"
#include "core/profile/ProfileImport.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace gemline::cli {
namespace {

/// @returns whether the profile could be read.
bool reportNotices(const Console& console, Profile& profile) {
    const std::vector<Notice> notices = profile.takeNotices();
    for (const Notice& notice : notices) console.err << notice.detail << '\n';
    return std::ranges::count(notices, Notice::Kind::NotReading, &Notice::kind) == 0;
}

std::string tallyOf(int results, int games) {
    return fmt::format("{} and {}", counted(results, "result"), counted(games, "unfinished game"));
}

void printLevelsToo(const Console& console, std::ptrdiff_t levels) {
    if (levels > 0) console.say("And {}.", counted(levels, "level"));
}

void writeProfile(const ProfileCopy& profile, const std::filesystem::path& file) {
    if (isLostByReplacing(file, profile)) {
        throw FileError("Not exported: this file holds something that the profile does not. "
                        "Choose another name or, if it is a profile, import it first",
                        file);
    }
    try {
        writeFileAtomically(file, toDocument(profile));
    } catch (const std::length_error& tooLarge) {
        throw FileError(tooLarge.what(), file);
    }
}

} // namespace

int run(const Console& console, const ExportCommand& command) {
    Profile profile(storageIn(command.dataDir));
    if (!reportNotices(console, profile)) return 1;
    const ProfileCopy copy = profile.copy()();
    writeProfile(copy, command.file);
    const auto games =
        static_cast<int>(copy.games.size() + copy.setAside.size()) + copy.friendGames.countOpen();
    console.say("Exported {} to {}.", tallyOf(copy.records.results(), games),
                printablePath(command.file));
    printLevelsToo(console, std::ranges::count_if(copy.levels, [](const KeptLevel& any) {
                       return any.text.has_value();
                   }));
    return 0;
}

int run(const Console& console, const ImportCommand& command) {
    const ProfileCopy incoming = parseProfile(readTextFile(command.file), command.file);
    Profile profile(storageIn(command.dataDir));
    if (!reportNotices(console, profile)) return 1;
    const ProfileImport added = importOf(incoming, profile.copy()());
    if (added.isEmpty()) {
        console.say("Nothing new: all of it is here already.");
        return 0;
    }
    profile.import(added);
    reportNotices(console, profile);
    if (!profile.isAllWritten())
        throw FileError("Not all of it could be stored. Import it again when it can be",
                        command.file);
    console.say("Imported {}{}.", tallyOf(added.newResults, added.newGames),
                added.edits.settings ? ", with settings" : "");
    printLevelsToo(console, added.newLevels);
    return 0;
}

} // namespace gemline::cli
