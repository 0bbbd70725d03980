#include "core/row/coach/Tactic.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <set>

namespace gemline::test {

TEST_CASE("In a tactic the obvious move is costly and few answers are right") {
    const Tactic tactic = tacticFor(GENERATE(Seed{1}, Seed{2}, Seed{3}));
    CHECK(tactic.position.rules == rulesFor(RuleSet::Classic));
    CHECK(tactic.position.mover == Seat::One);
    CHECK(tactic.obvious == chooseMove(Opponent::Greedy, tactic.position));
    CHECK(tactic.judge(tactic.obvious).isCostly());
    CHECK(tactic.judge(tactic.obvious).playedPoints > tactic.judge(tactic.obvious).bestPoints);

    std::vector<RowMove> right = tactic.position.legalMoves();
    std::erase_if(right, [&](RowMove move) { return !tactic.isSolvedBy(move); });
    CHECK(std::ranges::count(right, tactic.solution()) == 1);
    CHECK(std::ranges::count(right, tactic.obvious) == 0);
    CHECK(4 * right.size() <= tactic.position.legalMoves().size());
    CHECK_FALSE(tactic.isSolvedBy({Seat::One, -1}));
}

TEST_CASE("A seed names one tactic on every platform") {
    CHECK(toString(tacticFor(1).position) == "GREEN 30 -> ORANGE 30 -> BLUE 10 -> ORANGE 0 -> BLUE "
                                             "30 | BLUE 15 -> BLUE 45 -> BLUE 0 | GREEN 10");
}

TEST_CASE("Tactics differ and defeat Greedy and are solved in either row (very slow)", "[slow]") {
    constexpr Seed count = 40;
    std::set<std::string> positions;
    double inOwnRow = 0;
    for (Seed seed = 0; seed < count; ++seed) {
        const Tactic tactic = tacticFor(seed);
        CHECK_FALSE(tactic.isSolvedBy(chooseMove(Opponent::Greedy, tactic.position)));
        positions.insert(toString(tactic.position));
        inOwnRow += tactic.solution().row == Seat::One ? 1 : 0;
    }
    CHECK(positions.size() == count);
    checkWithin(inOwnRow / count, {0.25, 0.75});
}

} // namespace gemline::test
