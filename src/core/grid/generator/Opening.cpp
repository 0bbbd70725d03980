#include "core/grid/generator/Opening.hpp"

#include "core/util/Content.hpp"
#include "core/util/Lines.hpp"

namespace gemline::generator {
namespace {

/// "PATTERN", or "PATTERN TAUGHT [SUPPORTING...]: LESSON".
OpeningLevel openingLevelFrom(std::string_view line) {
    const std::string_view pattern = takeWord(line);
    std::string_view features = takeWord(line, ":");
    const BoardFeatures shown = featuresNamed(features);
    return {pattern, featuresNamed(takeWord(features)), shown, trimmed(line, " :")};
}

} // namespace

const std::vector<OpeningLevel>& expeditionOpening() {
    static const std::vector<OpeningLevel> levels = [] {
        std::vector<OpeningLevel> all;
        for (Lines lines(contentNamed("patterns/opening.list"), whitespace);
             const auto line = lines.next();) {
            all.push_back(openingLevelFrom(*line));
        }
        return all;
    }();
    return levels;
}

} // namespace gemline::generator
