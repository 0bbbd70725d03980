#include "core/save/folder/RecordFiles.hpp"

#include "core/save/format/RecordsSave.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <set>

namespace gemline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view sideFilePrefix = "records-";
/// A side file with a lower number is in use by an older release. One from here on was written
/// once, without the lock, and can go as soon as it is merged.
constexpr GameId firstOneOffNumber = 1'000'000;

std::optional<GameId> numberOfSideFile(const fs::path& path) {
    const std::string stem = toUtf8(path.stem());
    if (path.extension() != ".json" || !stem.starts_with(sideFilePrefix)) return std::nullopt;
    return parseInteger<GameId>(std::string_view(stem).substr(sideFilePrefix.size()));
}

struct Gathered {
    fs::path path;
    Records inMainFile;
    Records merged;
    std::vector<fs::path> oneOffs;
};

std::set<fs::path> sideFilesIn(const fs::path& folder) {
    std::set<fs::path> files;
    if (!fs::is_directory(folder)) return files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (numberOfSideFile(entry.path()) && entry.is_regular_file()) files.insert(entry.path());
    }
    return files;
}

Gathered gather(Storeroom& room) {
    Gathered all;
    all.path = room.open("records", [&](const std::string& text, const fs::path& path) {
        all.merged = all.inMainFile = parseRecords(text, path);
    });
    for (const fs::path& side : sideFilesIn(room.path())) {
        try {
            if (side == all.path) continue;
            all.merged.merge(parseRecords(readTextFile(side), side));
            if (numberOfSideFile(side) >= firstOneOffNumber) all.oneOffs.push_back(side);
        } catch (const FileError& error) {
            room.notify({"Some records cannot be read, and are left as they are.",
                         describe(error) + ". It is left as it is."});
        }
    }
    return all;
}

void writeOneOff(const fs::path& folder, const std::function<void(Records&)>& change) {
    Records records;
    change(records);
    if (records == Records{}) return;
    const GameId number = freshGameId() | firstOneOffNumber;
    writeFileAtomically(folder / fmt::format("{}{}.json", sideFilePrefix, number),
                        toDocument(records));
}

} // namespace

Records readRecords(Storeroom& room) {
    return gather(room).merged;
}

void changeRecords(Storeroom& room, const std::function<void(Records&)>& change) {
    if (room.isContended()) return writeOneOff(room.path(), change);
    Gathered all = gather(room);
    change(all.merged);
    if (all.merged != all.inMainFile)
        writeFileAtomically(all.path, toDocument(std::move(all.merged)));
    for (const fs::path& merged : all.oneOffs) fs::remove(merged);
}

} // namespace gemline
