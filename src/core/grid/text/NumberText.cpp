#include "core/grid/text/NumberText.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline {
namespace {

constexpr std::string_view thousandsSeparators = ", '";
constexpr std::size_t groupSize = 3;

std::string_view withoutZeroFraction(std::string_view text) {
    const bool hasOne = text.ends_with(".0") || text.ends_with(".00");
    return hasOne ? text.substr(0, text.rfind('.')) : text;
}

/// The digits, if the separator at `first` and its like divide them into thousands.
std::optional<std::string> ungrouped(std::string_view text, std::size_t first) {
    if (first == 0 || first > groupSize || text.starts_with('0')) return std::nullopt;
    std::string digits(text.substr(0, first));
    for (std::size_t at = first; at < text.size(); at += groupSize + 1) {
        if (text[at] != text[first] || at + groupSize >= text.size()) return std::nullopt;
        digits += text.substr(at + 1, groupSize);
    }
    return digits;
}

} // namespace

std::optional<std::int64_t> parseWholeNumber(std::string_view text) {
    text = withoutZeroFraction(text);
    const std::size_t first = text.find_first_of(thousandsSeparators);
    if (first == std::string_view::npos) return parseInteger<std::int64_t>(text);
    return parseInteger<std::int64_t>(ungrouped(text, first).value_or(""));
}

std::string sawInPlaceOfNumber(std::string_view text) {
    const std::size_t point = text.find('.');
    const bool isInNumber =
        point != std::string_view::npos && text.find_first_of(decimalDigits, point) == point + 1;
    return fmt::format("Saw {}{}", excerpt(text),
                       isInNumber ? ". A point may mark decimals or thousands, so write none" : "");
}

int wholeNumberIn(std::string_view text, Range<int> range, std::string_view what) {
    const auto number = parseWholeNumber(text);
    if (number && *number >= range.least && *number <= range.most) return static_cast<int>(*number);
    throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}. {}", what,
                                            range.least, range.most, sawInPlaceOfNumber(text)));
}

} // namespace gemline
