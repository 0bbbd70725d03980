#include "core/grid/text/LevelCursor.hpp"

#include "core/grid/text/GridFileRows.hpp"

#include <gemline/GridFileError.hpp>

#include <fmt/format.h>

#include <utility>

namespace gemline {

LevelCursor::LevelCursor(std::string_view text, std::filesystem::path path)
    : lines_(text, cellSeparators), path_(std::move(path)) {}

std::optional<std::string_view> LevelCursor::nextLine() {
    while (lines_.next()) {
        const std::string_view line = lines_.untrimmed().substr(0, lines_.untrimmed().find("//"));
        const std::string_view content = trimmed(line, cellSeparators);
        if (content.empty() || isColumnNumbers(content)) continue;
        pointAt(content);
        return line;
    }
    column_ = 0;
    return std::nullopt;
}

void LevelCursor::pointAt(std::string_view part) {
    const std::string_view whole = lines_.untrimmed();
    const auto before = part.empty() ? std::ssize(whole) : part.data() - whole.data();
    column_ = characterCount(whole.substr(0, static_cast<std::size_t>(before))) + 1;
}

void LevelCursor::refuse(std::string_view reason, FilePlace place) const {
    throw GridFileError(place.column > 0 ? fmt::format("column {}: {}", place.column, reason)
                                         : std::string(reason),
                        path_, std::max(place.line, 1));
}

} // namespace gemline
