#pragma once

#include "core/save/Fields.hpp"
#include "core/system/Files.hpp"

#include <filesystem>
#include <string>
#include <string_view>

// The envelope of every stored format: JSON that says what it is, and which version.
namespace gemline {

inline constexpr int formatVersion = 1;
inline constexpr std::size_t maxDocumentMebibytes = 16;
inline constexpr int maxDocumentDepth = 16;

/// The file is sound, for all we know, but a later release wrote it.
class NewerFormatError : public FileError {
public:
    using FileError::FileError;
};

std::string writeDocument(std::string_view format, const Fields::Visit& visit);

/// `path` is only for errors. @throws FileError, also for a std::logic_error from `visit`.
void readDocument(std::string_view text, const std::filesystem::path& path, std::string_view format,
                  const Fields::Visit& visit);

} // namespace gemline
