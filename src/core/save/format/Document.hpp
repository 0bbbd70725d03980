#pragma once

#include "core/save/format/Fields.hpp"
#include "core/save/format/Formats.hpp"
#include "core/system/Files.hpp"

#include <filesystem>
#include <string>
#include <string_view>

// The envelope of every stored format: JSON that says what it is, and which version.
namespace gemline {

inline constexpr int maxDocumentDepth = 16;

/// The file is sound, for all we know, but a later release wrote it.
class NewerFormatError : public FileError {
public:
    using FileError::FileError;
};

/// Whether the text, or a document within it, names this format. It need not be whole or sound.
bool claimsFormat(std::string_view text, const Format& format);

std::string writeDocument(const Format& format, const Fields::Visit& visit);

/// `visit` sees the document in the format's present version. `path` is only for errors.
/// @returns the version that it was written in.
/// @throws FileError, also for a std::logic_error from `visit`.
int readDocument(std::string_view text, const std::filesystem::path& path, const Format& format,
                 const Fields::Visit& visit);

} // namespace gemline
