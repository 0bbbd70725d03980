#include "words/Numbers.hpp"

#include "words/Translate.hpp"

#include <cmath>

namespace gemline {

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(std::abs(number));
    if (digits.size() > 3 && currentLanguage().groupsDigits) {
        // TRANSLATORS: What stands between the thousands, as in 12,345. For a space, use U+00A0.
        const std::string separator = trc("thousands separator", ",");
        for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, separator);
    }
    return number < 0 ? "−" + digits : digits;
}

std::string withSign(std::int64_t number) {
    return number < 0 ? grouped(number) : '+' + grouped(number);
}

std::string percentage(int percent) {
    return tr("{percent}%", {{"percent", percent}});
}

std::string asPercent(double chance) {
    const auto percent = static_cast<int>(std::lround(100 * chance));
    if (percent == 0 && chance > 0) return '<' + percentage(1);
    if (percent == 100 && chance < 1) return '>' + percentage(99);
    return percentage(percent);
}

std::string outOf(std::int64_t part, std::int64_t whole) {
    return grouped(part) + " / " + grouped(whole);
}

} // namespace gemline
