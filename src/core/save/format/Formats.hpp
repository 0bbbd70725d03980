#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

// The stored formats, and the one place where an old document is brought up to date.
namespace gemline {

struct Format {
    std::string_view name;
    /// A field that an older release can do without needs no new version, but only a default.
    int version;
    /// Turns a document of version `from` into one of the next.
    void (*upgrade)(nlohmann::json& document, int from);
    std::size_t mostMebibytes = 16;
};

extern const Format gameFormat;
extern const Format recordsFormat;
extern const Format settingsFormat;
extern const Format profileFormat;

} // namespace gemline
