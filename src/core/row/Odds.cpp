#include "core/row/Odds.hpp"

#include "core/row/GemKinds.hpp"

#include <algorithm>

namespace gemline {
namespace {

struct PowerPercents {
    int bomb;
    int wild;
    int booster;
    int none;
};

/// A save may hold shares that pass 100. As in dealPiece(), the earlier ones are then served first.
PowerPercents percentsOf(const RowRules& rules) {
    int left = 100;
    const auto take = [&left](int wanted) {
        const int given = std::min(wanted, left);
        left -= given;
        return given;
    };
    return {take(rules.bombPercent), take(rules.wildPercent), take(rules.boosterPercent), left};
}

} // namespace

std::vector<PieceOdds> oddsOf(const RowRules& rules) {
    const PowerPercents percents = percentsOf(rules);
    std::vector<PieceOdds> odds{
        {{GemType{}, 0, GemPower::Bomb}, percents.bomb * gemColours * pointValues}};
    for (int points = 0; points <= mostPoints; points += pointStep) {
        odds.push_back({{GemType{}, points, GemPower::Wild}, percents.wild * gemColours});
        for (const GemType colour : allOf<GemType>()) {
            odds.push_back({{colour, points, GemPower::Booster}, percents.booster});
            odds.push_back({{colour, points}, percents.none});
        }
    }
    std::erase_if(odds, [](const PieceOdds& entry) { return entry.weight == 0; });
    return odds;
}

} // namespace gemline
