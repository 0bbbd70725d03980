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
        return FileInTheWay{
            fmt::format("{} holds {}. Replace it?", printablePath(path.filename()), *loss)};
    return FileSaved{writeGameFile(game, path)};
}

} // namespace

FileOutcome carryOut(const FileChoice& choice) {
    std::error_code unreachable;
    if (fs::is_directory(choice.path, unreachable))
        return listingOf(choice.path, choice.dataFolder);
    if (!choice.gameToSave) return FileToOpen{fileMeantBy(choice.path)};
    return save(*choice.gameToSave, choice.path, choice.mayReplace);
}

} // namespace gemline::ui
