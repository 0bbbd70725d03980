#include "core/grid/text/LevelCursor.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/PastedText.hpp"
#include "core/grid/text/ReplyMarks.hpp"

#include <gemline/GridFileError.hpp>

#include <fmt/format.h>

#include <utility>

namespace gemline {

LevelCursor::LevelCursor(std::string_view text, std::filesystem::path path)
    : lines_(text, cellSeparators), path_(std::move(path)), quoteDepth_(quoteDepthOf(text)) {}

std::optional<std::string_view> LevelCursor::nextLine() {
    while (lines_.next()) {
        plain_ = withPlainPunctuation(writtenLine());
        const std::string_view line =
            withoutReplyMarks(std::string_view(plain_).substr(0, plain_.find("//")), quoteDepth_);
        const std::string_view content = trimmed(line, cellSeparators);
        if (content.empty() || isColumnNumbers(content) || isSeparatorHint(content)) continue;
        pointAt(content);
        return line;
    }
    column_ = 0;
    return std::nullopt;
}

void LevelCursor::pointAt(std::string_view part) {
    const std::size_t before = part.empty() ? writtenLine().size() : writtenOffsetOf(part);
    column_ = characterCount(writtenLine().substr(0, before)) + 1;
}

std::size_t LevelCursor::writtenOffsetOf(std::string_view part) const {
    return writtenOffset(writtenLine(), static_cast<std::size_t>(part.data() - plain_.data()));
}

void LevelCursor::refuse(std::string_view reason, FilePlace place) const {
    throw GridFileError(place.column > 0 ? fmt::format("column {}: {}", place.column, reason)
                                         : std::string(reason),
                        path_, std::max(place.line, 1));
}

} // namespace gemline
