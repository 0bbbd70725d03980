#include "core/system/Files.hpp"

#include "core/system/Platform.hpp"
#include "core/util/Entropy.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace gemline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unfinishedExtension = ".gemline-part";

void requireReadable(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) throw FileError("No such file", path);
    if (fs::is_directory(status)) throw FileError("This is a folder, not a file", path);
}

void requireWithinLimit(std::string_view bytes, const fs::path& path) {
    if (bytes.size() > maxFileMebibytes << 20)
        throw FileError(fmt::format("The file is larger than {} MiB", maxFileMebibytes), path);
}

/// In pieces, because a pipe or a device has no size to check beforehand.
std::string readUpToLimit(std::ifstream& file, const fs::path& path) {
    std::string bytes;
    std::array<char, 1 << 16> piece{};
    while (file.read(piece.data(), piece.size()).gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        requireWithinLimit(bytes, path);
    }
    if (file.bad()) throw FileError("Cannot read the file to its end", path);
    return bytes;
}

/// Renaming would replace any of these, where a plain write would respect it.
void requireReplaceable(const fs::path& path, fs::file_status status) {
    if (!fs::exists(status)) return;
    if (fs::is_directory(status)) throw FileError("Cannot write: this is a folder", path);
    if (!fs::is_regular_file(status)) throw FileError("Cannot write: not a regular file", path);
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw FileError("Cannot write: the file is read-only", path);
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path pastLinks(fs::path path) {
    constexpr int mostLinks = 40; // A loop of them has failed fs::status() before this.
    for (int links = 0; links < mostLinks && fs::is_symlink(path); ++links) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return fs::absolute(path);
}

} // namespace

std::string describe(const FileError& error) {
    if (error.path().empty()) return error.what();
    const std::string line = error.line() > 0 ? fmt::format(":{}", error.line()) : "";
    return fmt::format("{}{}: {}", printablePath(error.path()), line, error.what());
}

fs::path typedPath(std::string_view utf8) {
    if (utf8 == "~") return platform::homeFolder();
    const std::string nativeHome{'~', static_cast<char>(fs::path::preferred_separator)};
    if (utf8.starts_with("~/") || utf8.starts_with(nativeHome))
        return platform::homeFolder() / pathFromUtf8(utf8.substr(2));
    return pathFromUtf8(utf8);
}

std::string readTextFile(const fs::path& path) {
    requireReadable(path);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw FileError("Cannot read: " + std::generic_category().message(errno), path);
    return textOf(readUpToLimit(file, path), path);
}

std::string textOf(std::string_view bytes, const fs::path& path) {
    requireWithinLimit(bytes, path);
    if (!isUtf8Text(bytes))
        throw FileError("The file is not UTF-8 text. Save it as UTF-8", path, 1);
    return std::string(withoutByteOrderMark(bytes));
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    fs::path draft;
    try {
        const fs::file_status status = fs::status(path);
        requireReplaceable(path, status);
        const fs::path target = pastLinks(path); // Write through a link, not over it.
        draft = target.parent_path() / fmt::format("{:x}{}", entropy().next(), unfinishedExtension);
        platform::writeNewFile(draft, bytes);
        std::error_code noPermissionsOnThisDisk;
        if (fs::exists(status))
            fs::permissions(draft, status.permissions(), noPermissionsOnThisDisk);
        platform::replaceFile(draft, target);
    } catch (const std::system_error& error) {
        std::error_code neverCreated;
        fs::remove(draft, neverCreated);
        throw FileError("Cannot write: " + error.code().message(), path);
    }
}

bool isUnfinishedWrite(const fs::path& path) {
    return path.extension() == unfinishedExtension;
}

} // namespace gemline
