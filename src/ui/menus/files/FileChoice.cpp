#include "ui/menus/files/FileChoice.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

namespace fs = std::filesystem;

/// Save gives a bare name ".json", so Open looks for that too.
fs::path fileMeantBy(const fs::path& typed) {
    std::error_code unreachable;
    const fs::path saved = fs::path(typed) += ".json";
    return !fs::exists(typed, unreachable) && fs::exists(saved, unreachable) ? saved : typed;
}

FileOutcome save(const Session& game, fs::path path, bool mayReplace) {
    if (!path.has_extension()) path += ".json";
    if (const auto loss = lossFromWriting(game, path); loss && !mayReplace)
        return FileInTheWay{path, *loss};
    return FileSaved{writeGameFile(game, path)};
}

} // namespace

bool namesGridFile(std::string_view name) {
    const fs::path path = pathFromUtf8(trimmed(name));
    return path.has_extension() && !isNamedAsSavedGame(path);
}

std::string usualNameFor(const Session& game) {
    return fmt::format("gem-{}.json", nameOf(kindOf(game)));
}

std::string withExtension(std::string_view name, const char* extension, const Session& game) {
    fs::path path = pathFromUtf8(trimmed(name));
    if (!path.has_filename()) path /= usualNameFor(game);
    return toUtf8(path.replace_extension(extension));
}

FileOutcome carryOut(const FileChoice& choice) {
    std::error_code unreachable;
    if (fs::is_directory(choice.path, unreachable)) return listingOf(choice.path);
    if (!choice.gameToSave) return FileToOpen{fileMeantBy(choice.path)};
    return save(*choice.gameToSave, choice.path, choice.mayReplace);
}

} // namespace gemline::ui
