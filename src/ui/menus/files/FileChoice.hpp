#pragma once

#include "core/save/GameFiles.hpp"
#include "ui/menus/files/FolderListing.hpp"

#include <variant>

namespace gemline::ui {

struct FileChoice {
    std::filesystem::path path;
    std::filesystem::path dataFolder;
    std::optional<Session> gameToSave; ///< With none, the file is to be opened.
    bool mayReplace = false;
};

struct FileSaved {
    Notice notice;
};
struct FileInTheWay {
    std::string question;
};
struct FileToOpen {
    std::filesystem::path path;
};
using FileOutcome = std::variant<FolderListing, FileSaved, FileInTheWay, FileToOpen>;

/// All that confirming a name does on the disk, for another thread to do. @throws FileError
FileOutcome carryOut(const FileChoice& choice);

} // namespace gemline::ui
