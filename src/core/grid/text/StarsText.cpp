#include "core/grid/text/StarsText.hpp"

#include "core/grid/text/NumberText.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <vector>

namespace gemline {
namespace {

constexpr std::string_view scoreSeparators = " \t,;\":=";
constexpr std::size_t longestScores = 160;

struct TwoScores {
    std::string_view first;
    std::string_view between;
    std::string_view second;
};

/// "000" and "050" are the end of a longer number.
bool isScore(std::string_view text) {
    return parseWholeNumber(text) && (text.size() != 3 || !text.starts_with('0'));
}

/// A space or a comma may stand between the scores or inside one, so each is tried.
std::vector<TwoScores> waysToDivide(std::string_view text) {
    std::vector<TwoScores> ways;
    if (text.size() > longestScores) return ways;
    for (std::size_t start = text.find_first_of(scoreSeparators); start < text.size();) {
        const std::size_t end = text.find_first_not_of(scoreSeparators, start);
        if (end == std::string_view::npos) break;
        const TwoScores way{text.substr(0, start), text.substr(start, end - start),
                            text.substr(end)};
        if (isScore(way.first) && isScore(way.second)) ways.push_back(way);
        start = text.find_first_of(scoreSeparators, end);
    }
    return ways;
}

[[noreturn]] void askForTwoScores(std::string_view text) {
    throw std::invalid_argument(
        fmt::format("stars needs two scores, for two stars and for three, such as 5000 7000. {}",
                    sawInPlaceOfNumber(text)));
}

} // namespace

StarsReading parseStars(std::string_view text) {
    const std::vector<TwoScores> ways = waysToDivide(text);
    if (ways.size() != 1) askForTwoScores(text);
    const TwoScores& way = ways.front();

    // Where the whole reads as one number too, a comma and a tiny first score each speak for that.
    const bool readsAsOne = parseWholeNumber(text).has_value();
    const bool hasComma = way.between == ",";
    const bool isTiny = way.first.size() < 3;
    if (readsAsOne && hasComma && isTiny) askForTwoScores(text);

    const int two = wholeNumberIn(way.first, {0, StarScores::most}, "The score for two stars");
    const int three =
        wholeNumberIn(way.second, {two, StarScores::most}, "The score for three stars");
    return {{two, three}, readsAsOne && (hasComma || isTiny)};
}

} // namespace gemline
