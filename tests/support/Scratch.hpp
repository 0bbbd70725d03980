#pragma once

#include "core/util/Entropy.hpp"
#include "core/util/Text.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

namespace gemline::test {

inline std::string bytesOf(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

inline std::filesystem::path fixture(std::string_view name) {
    return std::filesystem::path(GEMLINE_FIXTURES) / name;
}

/// `text` with the first `old` in it replaced. @throws std::out_of_range if there is none.
inline std::string edited(std::string text, std::string_view old, std::string_view replacement) {
    return text.replace(text.find(old), old.size(), replacement);
}

/// A folder that lasts as long as a test.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(path_); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const {
        return path_ / pathFromUtf8(name);
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): the path is a convenience
    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::ofstream(*this / name, std::ios::binary) << bytes;
        return *this / name;
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("gemline-test-" + std::to_string(entropy().next()));
};

} // namespace gemline::test
