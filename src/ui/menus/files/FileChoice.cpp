#include "ui/menus/files/FileChoice.hpp"

#include "core/profile/ProfileImport.hpp"
#include "core/util/Overloaded.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline::ui {
namespace {

namespace fs = std::filesystem;

/// Save gives a bare name ".json", so Open looks for that too.
fs::path fileMeantBy(const fs::path& typed) {
    std::error_code unreachable;
    const fs::path saved = fs::path(typed) += ".json";
    return !fs::exists(typed, unreachable) && fs::exists(saved, unreachable) ? saved : typed;
}

FileOutcome save(const Session& game, const fs::path& path, bool mayReplace) {
    if (const auto loss = lossFromWriting(game, path); loss && !mayReplace)
        return FileInTheWay{path, *loss};
    return FileSaved{writeGameFile(game, path).kind};
}

FileOutcome save(const std::function<ProfileCopy()>& copy, const fs::path& path, bool mayReplace) {
    const ProfileCopy profile = copy();
    if (!mayReplace && isLostByReplacing(path, profile)) return FileInTheWay{path, {}};
    try {
        writeFileAtomically(path, toDocument(profile));
    } catch (const std::length_error& error) {
        throw FileError(error.what(), path);
    }
    return FileSaved{};
}

} // namespace

bool namesGridFile(std::string_view name) {
    const fs::path path = pathFromUtf8(trimmed(name));
    return path.has_extension() && !isNamedAsSavedGame(path);
}

std::string usualNameFor(const FileContent& content) {
    const auto* game = std::get_if<Session>(&content);
    return game != nullptr ? fmt::format("gem-{}.json", nameOf(kindOf(*game))) : usualProfileName();
}

std::string wholeTextOf(const FileContent& content) {
    return std::visit(
        Overloaded{[](const Session& game) { return toSavedGame(game); },
                   [](const std::function<ProfileCopy()>& copy) { return toDocument(copy()); }},
        content);
}

std::string withExtension(std::string_view name, const char* extension, const Session& game) {
    fs::path path = pathFromUtf8(trimmed(name));
    if (!path.has_filename()) path /= usualNameFor(game);
    return toUtf8(path.replace_extension(extension));
}

FileOutcome carryOut(const FileChoice& choice) {
    std::error_code unreachable;
    if (fs::is_directory(choice.path, unreachable)) return listingOf(choice.path);
    if (!choice.content) return FileToOpen{fileMeantBy(choice.path)};
    fs::path path = choice.path;
    if (!path.has_extension()) path += ".json";
    return std::visit([&](const auto& content) { return save(content, path, choice.mayReplace); },
                      *choice.content);
}

} // namespace gemline::ui
