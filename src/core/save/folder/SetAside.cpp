#include "core/save/folder/SetAside.hpp"

#include "core/system/Date.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

namespace fs = std::filesystem;

/// In a file's name, so that a game's copies are found without reading every file.
std::string tagOf(const SaveLabel& game) {
    return fmt::format("-{:04}", game.id % 10'000);
}

std::optional<StoredGame> readIfSound(const fs::path& path) {
    try {
        std::string text = readTextFile(path);
        SaveLabel label = parseSaveLabel(text, path);
        return StoredGame{std::move(label), std::move(text), path};
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

fs::path SetAside::add(const StoredGame& game) const {
    const SaveLabel& label = game.label;
    const std::string name =
        fmt::format("{}-{}-{}{}", nameOf(label.kind), label.mode, today().toString(), tagOf(label));
    fs::create_directories(folder_);
    fs::path path = freePath(folder_ / name, [&](const fs::path& taken) {
        const auto old = readIfSound(taken);
        return old && label.supersedes(old->label);
    });
    writeFileAtomically(path, game.text);
    dropCopiesOf(label, path);
    return path;
}

void SetAside::dropCopiesOf(const SaveLabel& game, const fs::path& kept) const {
    for (const StoredGame& copy : games(tagOf(game))) {
        if (copy.path != kept && game.isSameGameAs(copy.label) && game.supersedes(copy.label)) {
            fs::remove(copy.path);
        }
    }
}

std::vector<StoredGame> SetAside::games(std::string_view part) const {
    std::vector<StoredGame> games;
    if (!fs::is_directory(folder_)) return games;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
        const bool isNamedSo = toUtf8(entry.path().filename()).find(part) != std::string::npos;
        if (!isNamedSo || entry.path().extension() != ".json" || !entry.is_regular_file()) continue;
        if (auto game = readIfSound(entry.path())) games.push_back(std::move(*game));
    }
    std::ranges::sort(games, std::ranges::greater{}, [](const StoredGame& game) {
        return std::pair(fs::last_write_time(game.path), game.label.played);
    });
    return games;
}

} // namespace gemline
