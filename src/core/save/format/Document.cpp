#include "core/save/format/Document.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace gemline {
namespace {

using nlohmann::json;
using std::filesystem::path;

/// The library's own hook for this takes quadratic time on a long list of objects.
bool isTooDeep(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size() && depth <= maxDocumentDepth; ++i) {
        const char letter = text[i];
        if (letter == '\\') ++i;
        if (letter == '"') quoted = !quoted;
        if (!quoted && (letter == '[' || letter == '{')) ++depth;
        if (!quoted && (letter == ']' || letter == '}')) --depth;
    }
    return depth > maxDocumentDepth;
}

json parse(std::string_view text, const path& file, const Format& format) {
    if (text.size() > format.mostMebibytes << 20) {
        throw FileError(fmt::format("The file is larger than {} MiB", format.mostMebibytes), file);
    }
    if (isTooDeep(text)) {
        throw FileError(fmt::format("The file is nested more than {} deep", maxDocumentDepth),
                        file);
    }
    try {
        return json::parse(text);
    } catch (const json::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw FileError(error.byte > text.size() ? "The file is cut short"
                                                 : "This is not valid JSON",
                        file, static_cast<int>(line));
    } catch (const json::out_of_range&) {
        throw FileError("The file holds a number that is too large", file);
    }
}

int versionOf(Fields& fields, const Format& format, const path& file) {
    std::string name;
    fields.text("format", name);
    if (name != format.name) Fields::refuse("format", fmt::format("\"{}\"", format.name));
    int version = 0;
    fields.number("version", version, {1, std::numeric_limits<int>::max()});
    if (version <= format.version) return version;
    throw NewerFormatError(
        fmt::format("A newer Gemline wrote this: it has format version {}, and this one reads {}",
                    version, format.version),
        file);
}

} // namespace

bool claimsFormat(std::string_view text, const Format& format) {
    const std::string name = fmt::format("\"{}\"", format.name);
    for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const std::size_t keyEnd = text.substr(0, at).find_last_not_of(": \t\r\n") + 1;
        if (text.substr(0, keyEnd).ends_with("\"format\"")) return true;
    }
    return false;
}

std::string writeDocument(const Format& format, const Fields::Visit& visit) {
    json document{{"format", format.name}, {"version", format.version}};
    Fields fields(document, Fields::Purpose::Write);
    visit(fields);
    std::string text = document.dump(1) + '\n';
    if (text.size() <= format.mostMebibytes << 20) return text;
    throw std::length_error(fmt::format("It would be larger than {} MiB", format.mostMebibytes));
}

int readDocument(std::string_view text, const path& path, const Format& format,
                 const Fields::Visit& visit) {
    json document = parse(text, path, format);
    Fields fields(document, Fields::Purpose::Read);
    try {
        const int version = versionOf(fields, format, path);
        for (int from = version; from < format.version; ++from) format.upgrade(document, from);
        visit(fields);
        return version;
    } catch (const std::logic_error& error) {
        throw FileError(error.what(), path);
    }
}

} // namespace gemline
