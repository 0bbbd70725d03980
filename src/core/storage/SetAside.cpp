#include "core/storage/SetAside.hpp"

#include "core/storage/Documents.hpp"
#include "core/system/Date.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

/// In a document's name, so that a game's copies are found without reading them all.
std::string tagOf(const SaveLabel& game) {
    return fmt::format("-{:04}", game.id % 10'000);
}

std::optional<StoredGame> readIfSound(const Storage& storage, const std::string& name) {
    try {
        std::string text = storage.read(name).value_or("");
        SaveLabel label = parseSaveLabel(text, storage.locationOf(name));
        return StoredGame{std::move(label), std::move(text), name, storage.locationOf(name)};
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

std::string SetAside::add(const StoredGame& game) const {
    const SaveLabel& label = game.label;
    const std::vector<DocumentInfo> taken = storage_->list(prefix);
    const std::string stem = fmt::format("{}{}-{}-{}{}", prefix, nameOf(label.kind), label.mode,
                                         today().toString(), tagOf(label));
    std::string name = firstName(stem, [&](const std::string& any) {
        if (std::ranges::count(taken, any, &DocumentInfo::name) == 0) return true;
        const auto old = readIfSound(*storage_, any);
        return old && label.supersedes(old->label);
    });
    storage_->write(name, game.text);
    dropCopiesOf(label, name);
    return name;
}

void SetAside::dropCopiesOf(const SaveLabel& game, const std::string& kept) const {
    for (const StoredGame& copy : games(tagOf(game))) {
        if (copy.name != kept && game.isSameGameAs(copy.label) && game.supersedes(copy.label))
            storage_->remove(copy.name);
    }
}

std::vector<StoredGame> SetAside::games(std::string_view part) const {
    std::vector<StoredGame> games;
    for (const DocumentInfo& document : storage_->list(prefix)) {
        if (document.name.find(part) == std::string::npos) continue;
        if (auto game = readIfSound(*storage_, document.name))
            games.emplace_back(std::move(*game)).modified = document.modified;
    }
    std::ranges::sort(games, std::ranges::greater{}, [](const StoredGame& game) {
        return std::pair(game.modified, game.label.played);
    });
    return games;
}

} // namespace gemline
