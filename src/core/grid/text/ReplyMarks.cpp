#include "core/grid/text/ReplyMarks.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/LevelSettings.hpp"
#include "core/grid/text/PastedText.hpp"
#include "core/util/Lines.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace gemline {
namespace {

std::string_view leadingMarksOf(std::string_view line) {
    return line.substr(0, line.find_first_not_of("> \t"));
}

int countOfLeadingMarks(std::string_view line) {
    return static_cast<int>(std::ranges::count(leadingMarksOf(line), '>'));
}

} // namespace

int quoteDepthOf(std::string_view text) {
    if (text.find('>') == std::string_view::npos) return 0;
    int ofSettings = 0;
    std::optional<int> ofRows;
    for (Lines lines(text, cellSeparators); lines.next();) {
        std::string line = withPlainPunctuation(lines.untrimmed());
        line = line.substr(0, line.find("//"));
        const int marks = countOfLeadingMarks(line);
        const std::string_view rest =
            trimmed(std::string_view(line).substr(leadingMarksOf(line).size()), cellSeparators);
        if (isSetting(rest)) {
            ofSettings = std::max(ofSettings, marks);
        } else if (!rest.empty()) {
            const bool hasBelts = rest.find_first_of("<>^vV") != std::string_view::npos;
            ofRows = hasBelts ? 0 : std::min(ofRows.value_or(marks), marks);
        }
    }
    return std::max(ofSettings, ofRows.value_or(0));
}

std::string_view withoutReplyMarks(std::string_view line, int depth) {
    for (; depth > 0 && countOfLeadingMarks(line) > 0; --depth)
        line.remove_prefix(line.find('>') + 1);
    const bool isBlank =
        leadingMarksOf(line) == line && countOfLeadingMarks(line) < levelSides.least;
    return isBlank ? line.substr(line.size()) : line;
}

} // namespace gemline
