#include "core/row/coach/Wording.hpp"

#include <fmt/format.h>

#include <cmath>

namespace gemline {

std::string asPercent(double chance) {
    const long percent = std::lround(100 * chance);
    if (percent == 0 && chance > 0) return "<1%";
    if (percent == 100 && chance < 1) return ">99%";
    return fmt::format("{percent}%", fmt::arg("percent", percent));
}

std::string paragraphOf(std::initializer_list<std::string> sentences) {
    std::string paragraph;
    for (const std::string& sentence : sentences) {
        if (!paragraph.empty() && !sentence.empty()) paragraph += ' ';
        paragraph += sentence;
    }
    return paragraph;
}

} // namespace gemline
