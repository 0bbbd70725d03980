#include "core/row/coach/Review.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace gemline::test {
namespace {

using ChooseMove = std::function<RowMove(const RowPosition&)>;

RowMove blindMove(const RowPosition& position) {
    return {position.mover, 0};
}

/// Seat one's, in the games of the seeds from 1 up.
std::vector<int> accuraciesOf(const ChooseMove& player, Opponent rival, RuleSet rules, Seed games) {
    std::vector<int> accuracies;
    for (Seed seed = 1; seed <= games; ++seed) {
        RowGame game = newRowGame(rulesFor(rules), Random(seed));
        Review review;
        for (const RowPosition& now = game.position(); !now.isOver();) {
            const RowMove move = now.mover == Seat::One ? player(now) : chooseMove(rival, now);
            // Of the rival's moves only the points matter here, and judging them would take as long
            // again.
            review.push_back(now.mover == Seat::One ? judgeMove(now, move)
                                                    : MoveVerdict{Seat::Two, move, move, 0, 0,
                                                                  now.preview(move).scoreChange});
            game.playUnrecorded(move);
        }
        const auto accuracy = accuracyOf(review, Seat::One);
        REQUIRE(accuracy.has_value() == (game.position().scores != PerSeat<int>{}));
        if (accuracy) accuracies.push_back(*accuracy);
    }
    return accuracies;
}

double meanAccuracyOf(Opponent player, RuleSet rules, Seed games) {
    const auto choose = [player](const RowPosition& any) { return chooseMove(player, any); };
    const std::vector<int> all = accuraciesOf(choose, Opponent::Sharp, rules, games);
    return std::reduce(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
}

} // namespace

TEST_CASE("Blind play against Expert is not accurate") {
    CHECK(std::ranges::max(accuraciesOf(blindMove, Opponent::Expert, RuleSet::Classic, 4)) <= 60);
}

TEST_CASE("Blind play against Expert never scores above 60 (very slow)", "[slow]") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    CHECK(std::ranges::max(accuraciesOf(blindMove, Opponent::Expert, rules, 400)) <= 60);
}

TEST_CASE("The stronger opponent is the more accurate (very slow)", "[slow]") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    double weaker = 0;
    for (const Opponent player : allOf<Opponent>()) {
        const double accuracy = meanAccuracyOf(player, rules, player == Opponent::Expert ? 5 : 60);
        CHECK(accuracy > weaker);
        weaker = accuracy;
    }
    CHECK(weaker == 100);
}

} // namespace gemline::test
