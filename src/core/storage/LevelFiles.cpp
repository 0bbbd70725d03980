#include "core/storage/LevelFiles.hpp"

#include "core/levels/KeptLevelText.hpp"
#include "core/levels/LevelIds.hpp"
#include "core/levels/LevelNotes.hpp"
#include "core/storage/Documents.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline {
namespace {

/// Empty for what editors and file managers hide there, and for a name that no save could hold.
std::optional<std::string> levelIdIn(std::string_view name) {
    name.remove_prefix(std::string_view(LevelFiles::prefix).size());
    if (!name.ends_with(levelExtension) || name.starts_with('.') || printable(name) != name)
        return std::nullopt;
    name.remove_suffix(levelExtension.size());
    return std::string(name);
}

bool changesOnlyNotes(const LevelEdit& edit) {
    return edit.before && edit.after && withoutNotes(*edit.before) == withoutNotes(*edit.after);
}

/// With no text to write again, only the file itself can undo its removal.
std::string nameOnceRemoved(std::string_view id) {
    return LevelFiles::nameFor(id) + ".deleted";
}

} // namespace

std::string LevelFiles::nameFor(std::string_view id) {
    return fmt::format("{}{}{}", prefix, id, levelExtension);
}

std::optional<std::vector<KeptLevel>> LevelFiles::readIfChanged() {
    const std::map<std::string, DocumentInfo> files = filesById();
    const auto stale = std::erase_if(known_, [&](const auto& known) {
        const auto file = files.find(known.first);
        return file == files.end() || file->second != known.second.file;
    });
    if (!std::exchange(hasWritten_, false) && stale == 0 && known_.size() == files.size())
        return std::nullopt;
    std::vector<KeptLevel> levels;
    for (const auto& [id, file] : files) {
        if (!known_.contains(id)) known_.emplace(id, Known{file, read(id, file)});
        levels.push_back(known_.at(id).level);
    }
    return levels;
}

void LevelFiles::write(const LevelEdit& edit) {
    // Two strokes may leave a file with the same size and the same time.
    known_.erase(edit.id);
    hasWritten_ = true;
    if (edit.restoredFrom) return restore(*edit.restoredFrom, edit.id);
    const std::string name = nameFor(edit.id);
    std::optional<std::string> stored;
    try {
        stored = storage_->read(name);
    } catch (const FileError& error) {
        return writeDespiteUnread(error, edit);
    }
    if (stored && stored != edit.before && stored != edit.after) return writeDespite(*stored, edit);
    if (!edit.after) return storage_->remove(name);
    // A win is no reason to bring back a file that has been deleted.
    if (stored || !changesOnlyNotes(edit)) storage_->write(name, *edit.after);
}

std::map<std::string, DocumentInfo> LevelFiles::filesById() const {
    std::map<std::string, DocumentInfo> files;
    for (const DocumentInfo& file : storage_->list(prefix)) {
        if (const auto id = levelIdIn(file.name)) files.emplace(*id, file);
    }
    return files;
}

KeptLevel LevelFiles::read(const std::string& id, const DocumentInfo& file) const {
    KeptLevel level = [&] {
        try {
            return keptLevelIn(id, storage_->read(file.name).value_or(""));
        } catch (const FileError& error) {
            return unreadLevel(id, error);
        }
    }();
    level.modified = file.modified;
    return level;
}

/// The level being drawn keeps its id if it can, since the next stroke will go there.
void LevelFiles::writeDespite(const std::string& theirs, const LevelEdit& edit) {
    if (!edit.after) return;
    const bool isTheirsSound = keptLevelIn(edit.id, theirs).error.empty();
    if (changesOnlyNotes(edit)) {
        if (isTheirsSound)
            storage_->write(nameFor(edit.id), withNotes(theirs, notesIn(*edit.after)));
    } else if (isTheirsSound) {
        writeBeside(edit.id, theirs);
        storage_->write(nameFor(edit.id), *edit.after);
    } else {
        writeBeside(edit.id, *edit.after);
    }
}

void LevelFiles::writeDespiteUnread(const FileError& error, const LevelEdit& edit) {
    if (!edit.before && !edit.after)
        return storage_->rename(nameFor(edit.id), nameOnceRemoved(edit.id));
    // With no line at fault, the file may read at the next try.
    if (error.line() == 0) throw FileError(error);
    if (edit.after && !changesOnlyNotes(edit)) writeBeside(edit.id, *edit.after);
}

void LevelFiles::restore(const std::string& formerId, const std::string& id) {
    // The removal may never have been written, and the player may have tidied the folder.
    if (filesById().contains(id)) return;
    ignoringFailure([&] { storage_->rename(nameOnceRemoved(formerId), nameFor(id)); });
}

void LevelFiles::writeBeside(const std::string& id, std::string_view text) {
    std::vector<std::string> taken;
    for (const auto& [other, file] : filesById()) taken.push_back(other);
    storage_->write(nameFor(freeLevelId(id, taken)), text);
}

} // namespace gemline
