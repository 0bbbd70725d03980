#include "core/grid/generator/PatternBook.hpp"

#include "core/util/Content.hpp"
#include "core/util/Lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace gemline::generator {
namespace {

Pattern embeddedPattern(std::string_view name) {
    return parsePattern(contentNamed(fmt::format("patterns/{}.txt", name)), name);
}

} // namespace

const std::vector<Pattern>& levelPatterns() {
    static const std::vector<Pattern> patterns = [] {
        std::vector<Pattern> all;
        for (Lines names(contentNamed("patterns/patterns.list"), whitespace);
             const auto name = names.next();) {
            all.push_back(embeddedPattern(*name));
        }
        return all;
    }();
    return patterns;
}

const Pattern& patternTitled(std::string_view title) {
    for (const Pattern& pattern : levelPatterns()) {
        if (std::ranges::find(pattern.casts, title, &Cast::title) != pattern.casts.end())
            return pattern;
    }
    throw std::out_of_range("No pattern has that title");
}

const std::vector<Drawing>& levelOutlines() {
    static const std::vector<Drawing> outlines = embeddedPattern("outlines").drawings;
    return outlines;
}

WorldStyle styleOfWorld(std::string_view world) {
    for (Lines lines(contentNamed("patterns/worlds.list"), whitespace); auto line = lines.next();) {
        if (takeWord(*line) != world) continue;
        WorldStyle style{featuresNamed(takeWord(*line))};
        while (!line->empty()) style.palettes.push_back(takeWord(*line));
        return style;
    }
    throw std::invalid_argument(fmt::format("{} is not a world", excerpt(world)));
}

} // namespace gemline::generator
