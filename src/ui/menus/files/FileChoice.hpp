#pragma once

#include "core/save/GameFiles.hpp"
#include "ui/menus/files/FolderListing.hpp"

#include <variant>

namespace gemline::ui {

struct FileChoice {
    std::filesystem::path path;
    std::optional<Session> gameToSave; ///< With none, the file is to be opened.
    bool mayReplace = false;
};

struct FileSaved {
    Notice notice;
};
struct FileInTheWay {
    std::filesystem::path path;
    FileLoss loss;
};
struct FileToOpen {
    std::filesystem::path path;
};
using FileOutcome = std::variant<FolderListing, FileSaved, FileInTheWay, FileToOpen>;

/// A name with no extension will be given ".json".
bool namesGridFile(std::string_view name);

std::string usualNameFor(const Session& game);

/// An empty name becomes the usual one, or the extension would be taken for a hidden file's name.
std::string withExtension(std::string_view name, const char* extension, const Session& game);

/// All that confirming a name does on the disk, for another thread to do. @throws FileError
FileOutcome carryOut(const FileChoice& choice);

} // namespace gemline::ui
