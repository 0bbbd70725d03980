#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

namespace gemline {

/// A file could not be read as a grid. what() gives the reason alone, without the place.
class GridFileError : public std::runtime_error {
public:
    GridFileError(const std::string& reason, std::filesystem::path path, int line = 0)
        : std::runtime_error(reason), path_(std::move(path)), line_(line) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Counted from 1. It is 0 when no line is at fault, as for a missing file.
    [[nodiscard]] int line() const { return line_; }

private:
    std::filesystem::path path_;
    int line_;
};

} // namespace gemline
