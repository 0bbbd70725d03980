#pragma once

#include <gemline/GridFileError.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace gemline {

/// Every kind of file fails with a reason, a path and perhaps a line.
using FileError = GridFileError;

/// "path:line: reason", or "path: reason" when no line is at fault.
std::string describe(const FileError& error);

/// A path as a person types it where no shell helps: a leading "~/", or on Windows "~\", is the
/// home folder.
std::filesystem::path typedPath(std::string_view utf8);

/// The largest grid, with a comma and a space after each letter, fits.
inline constexpr std::size_t maxFileMebibytes = 64;

/// A UTF-8 file's text, without its byte order mark. @throws FileError
std::string readTextFile(const std::filesystem::path& path);

/// The same for bytes that are already at hand. `path` is only for errors.
std::string textOf(std::string_view bytes, const std::filesystem::path& path);

/// Whatever interrupts this, the file holds either all its old bytes or all the new.
/// @throws FileError
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Whether this is what an interrupted writeFileAtomically() leaves behind.
bool isUnfinishedWrite(const std::filesystem::path& path);

} // namespace gemline
