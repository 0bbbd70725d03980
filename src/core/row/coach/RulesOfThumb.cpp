#include "core/row/coach/RulesOfThumb.hpp"

#include "core/row/coach/MoveEffect.hpp"
#include "core/row/rivals/Policies.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>
#include <vector>

namespace gemline {
namespace {

/// What a rule of thumb can see of a move.
struct PlainMove : MoveEffect {
    bool isInGreedysRow;
    bool isInShorterRow;
    int placeByGain; ///< How many different gains are higher.
    bool isAtAnEnd;
    int slotsLeft;
    bool isRight;

    [[nodiscard]] int gemsIf(MoveAction wanted) const { return action == wanted ? block.gems : 0; }
};

/// A rule picks the moves that appeal most: by the first figure, and then by the second.
using Appeal = std::pair<int, int>;
using ThemePair = std::array<TacticTheme, 2>;

struct RuleOfThumb {
    ThemePair mayWorkIn;
    Appeal (*appealOf)(const PlainMove&);
};

constexpr ThemePair buildThemes{TacticTheme::GreedyBuild, TacticTheme::PatientBuild};
constexpr ThemePair breakThemes{TacticTheme::GreedyBreak, TacticTheme::PatientBreak};
constexpr ThemePair subtlerThemes{TacticTheme::PatientBreak, TacticTheme::Subtle};

constexpr auto basicRules = std::to_array<RuleOfThumb>({
    // The most points: anywhere, in the row that greed passes by, in one's own, and in theirs.
    {{TacticTheme::GreedyBuild, TacticTheme::GreedyBreak},
     [](const PlainMove& move) { return Appeal(move.gain(), 0); }},
    {{TacticTheme::PatientBuild, TacticTheme::PatientBreak},
     [](const PlainMove& move) { return Appeal(!move.isInGreedysRow, move.gain()); }},
    {buildThemes, [](const PlainMove& move) { return Appeal(move.inOwnRow, move.gain()); }},
    {breakThemes, [](const PlainMove& move) { return Appeal(!move.inOwnRow, move.gain()); }},
    // Grow one's own longest block, or split theirs.
    {buildThemes,
     [](const PlainMove& move) {
         return Appeal(move.inOwnRow ? move.gemsIf(MoveAction::Grows) : 0, move.gain());
     }},
    {breakThemes,
     [](const PlainMove& move) {
         return Appeal(move.inOwnRow ? 0 : move.gemsIf(MoveAction::Splits), move.gain());
     }},
});

constexpr auto furtherRules = std::to_array<RuleOfThumb>({
    // The most points but one, but two, and in the shorter row.
    {subtlerThemes,
     [](const PlainMove& move) { return Appeal(move.placeByGain >= 1, move.gain()); }},
    {{TacticTheme::Hidden, TacticTheme::GreedyBuild},
     [](const PlainMove& move) { return Appeal(move.placeByGain >= 2, move.gain()); }},
    {breakThemes, [](const PlainMove& move) { return Appeal(move.isInShorterRow, move.gain()); }},
    // At an end of one's own row, or of theirs.
    {buildThemes, [](const PlainMove& move) { return Appeal(move.inOwnRow, move.isAtAnEnd); }},
    {breakThemes, [](const PlainMove& move) { return Appeal(!move.inOwnRow, move.isAtAnEnd); }},
    // Hurry the end while ahead, and put it off while behind.
    {subtlerThemes,
     [](const PlainMove& move) {
         return Appeal(move.lead > 0 ? 2 * rowSlots - move.slotsLeft : move.slotsLeft, move.gain());
     }},
});

std::vector<PlainMove> plainMovesOf(const CompactPosition& position,
                                    const std::function<bool(RowMove)>& isRight) {
    const Seat greedysRow = greedyMove(position).row;
    std::set<int, std::greater<>> gains;
    position.forEachMove([&](RowMove move) { gains.insert(effectOf(position, move).gain()); });
    std::vector<PlainMove> moves;
    position.forEachMove([&](RowMove move) {
        const MoveEffect effect = effectOf(position, move);
        const int gems = position.rows[move.row].size();
        moves.push_back(
            {effect, move.row == greedysRow, gems < position.rows[other(move.row)].size(),
             static_cast<int>(std::distance(gains.begin(), gains.find(effect.gain()))),
             move.gap == 0 || move.gap == gems, position.after(move).slotsLeft(), isRight(move)});
    });
    return moves;
}

bool findsARightMove(const RuleOfThumb& rule, std::vector<PlainMove> moves) {
    const Appeal most = rule.appealOf(std::ranges::max(moves, {}, rule.appealOf));
    std::erase_if(moves, [&](const PlainMove& move) { return rule.appealOf(move) < most; });
    return moves.front().isRight || moves.back().isRight ||
           2 * std::ranges::count_if(moves, &PlainMove::isRight) > std::ssize(moves);
}

} // namespace

bool fitsTheme(const RowPosition& position, const std::function<bool(RowMove)>& isRight,
               TacticTheme theme, RulesOfThumb rules) {
    const std::vector<PlainMove> moves = plainMovesOf(compact(position), isRight);
    const auto isHarmless = [&](const RuleOfThumb& rule) {
        return std::ranges::count(rule.mayWorkIn, theme) > 0 || !findsARightMove(rule, moves);
    };
    return std::ranges::all_of(basicRules, isHarmless) &&
           (rules == RulesOfThumb::Basic || std::ranges::all_of(furtherRules, isHarmless));
}

} // namespace gemline
