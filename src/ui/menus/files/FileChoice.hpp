#pragma once

#include "core/profile/ProfileFile.hpp"
#include "core/save/GameFiles.hpp"
#include "core/save/WriteGameFile.hpp"
#include "ui/menus/files/FolderListing.hpp"

#include <variant>

namespace gemline::ui {

/// What can be saved to a file: a game, or the profile as Profile::copy() gives it.
using FileContent = std::variant<Session, std::function<ProfileCopy()>>;

struct FileChoice {
    std::filesystem::path path;
    std::optional<FileContent> content; ///< With none, the file is to be opened.
    bool mayReplace = false;
};

struct FileSaved {
    std::optional<Notice::Kind> notice; ///< Of a game.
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

std::string usualNameFor(const FileContent& content);
/// As JSON. @throws std::length_error
std::string wholeTextOf(const FileContent& content);

/// An empty name becomes the usual one, or the extension would be taken for a hidden file's name.
std::string withExtension(std::string_view name, const char* extension, const Session& game);

/// All that confirming a name does on the disk, for another thread to do. @throws FileError
FileOutcome carryOut(const FileChoice& choice);

} // namespace gemline::ui
