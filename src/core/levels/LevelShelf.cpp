#include "core/levels/LevelShelf.hpp"

#include "core/levels/LevelIds.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gemline {

const KeptLevel* LevelShelf::find(std::string_view id) const {
    const auto found = std::ranges::find(levels_, id, &KeptLevel::id);
    return found != levels_.end() ? &*found : nullptr;
}

std::string LevelShelf::freeIdLike(std::string_view wish) const {
    std::vector<std::string> taken(levels_.size());
    std::ranges::transform(levels_, taken.begin(), &KeptLevel::id);
    return freeLevelId(wish, taken);
}

LevelEdit LevelShelf::put(KeptLevel level) {
    LevelEdit edit = remove(level.id);
    edit.after = level.text;
    level.modified = KeptLevel::notYetStored;
    levels_.insert(levels_.begin(), std::move(level));
    return edit;
}

LevelEdit LevelShelf::remove(std::string id) {
    LevelEdit edit{std::move(id), std::nullopt, std::nullopt};
    if (const KeptLevel* old = find(edit.id)) edit.before = old->text;
    std::erase_if(levels_, [&](const KeptLevel& any) { return any.id == edit.id; });
    return edit;
}

LevelEdit LevelShelf::restore(KeptLevel level, const std::string& id) {
    std::string formerId = std::exchange(level.id, id);
    LevelEdit edit = put(std::move(level));
    edit.restoredFrom = std::move(formerId);
    return edit;
}

void LevelShelf::takeIn(const std::vector<KeptLevel>& stored, const LevelEdits& unwritten) {
    std::erase_if(levels_, [&](const KeptLevel& any) {
        return !unwritten.touch(any.id) && std::ranges::count(stored, any.id, &KeptLevel::id) == 0;
    });
    for (const KeptLevel& file : stored) {
        if (unwritten.touch(file.id)) continue;
        const auto held = std::ranges::find(levels_, file.id, &KeptLevel::id);
        if (held == levels_.end()) {
            levels_.push_back(file);
        } else if (file.text && held->text == file.text) {
            held->modified = file.modified; // A title that is half typed must not be tidied.
        } else {
            *held = file;
        }
    }
    // Stable, since a disk's clock may give two changes one time.
    std::ranges::stable_sort(levels_, std::ranges::greater{}, &KeptLevel::modified);
}

} // namespace gemline
