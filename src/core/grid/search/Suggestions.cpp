#include "core/grid/search/Suggestions.hpp"

#include <algorithm>

namespace gemline {
namespace {

/// The score that a third of the wins reach, or two thirds, to the nearest hundred.
std::optional<int> scoreReachedBy(std::size_t thirds, std::vector<std::int64_t>& wins) {
    if (wins.empty()) return std::nullopt;
    std::ranges::sort(wins);
    const std::int64_t score = wins[(3 - thirds) * wins.size() / 3];
    return static_cast<int>(std::min<std::int64_t>(score + 50, StarScores::most) / 100 * 100);
}

} // namespace

std::optional<int> limitThatWins(int percent, std::vector<int> movesOfWins, std::size_t games) {
    std::ranges::sort(movesOfWins);
    const std::size_t wins = (games * static_cast<std::size_t>(percent) + 99) / 100;
    return wins <= movesOfWins.size() ? std::optional(movesOfWins.at(wins - 1)) : std::nullopt;
}

StarScores starsFrom(std::vector<std::int64_t> casualWins, std::vector<std::int64_t> hintWins) {
    const int byHint = scoreReachedBy(2, hintWins).value_or(0);
    return {std::min(byHint, scoreReachedBy(2, casualWins).value_or(byHint)),
            scoreReachedBy(1, hintWins).value_or(0)};
}

} // namespace gemline
