#include "core/row/coach/ReasonWords.hpp"

#include "ReasonExamples.hpp"
#include "ReasonOracle.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <set>

namespace gemline::test {

TEST_CASE("Each kind of reason is found and worded where it is true") {
    for (const ReasonExample& example : reasonExamples()) {
        const RowPosition position = positionOf(example);
        const Reason reason =
            reasonFor(position, {Seat::One, example.played, example.better, 0.4, 0.6});
        CHECK(explain(reason) == example.words);
        CHECK(reason.kind == example.kind);
        checkTrueOf(position, reason);
    }
}

TEST_CASE("The best move is called sound and in the players' names") {
    const RowPosition position =
        rowPosition(RuleSet::Classic, "", "GREEN 50 -> GREEN 50", "BLUE 0");
    const Reason reason = reasonFor(position, judgeMove(position, {Seat::Two, 1}));
    CHECK(reason.kind == ReasonKind::Sound);
    CHECK(explain(reason, {"Ann's", "Bo's"}) ==
          "A sound move: it splits Bo's green block, taking 100.");
}

TEST_CASE("The reasons given in whole games are true of their positions (very slow)", "[slow]") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    Random random(1);
    std::set<ReasonKind> seen;
    for (int round = 0; round < 8; ++round) {
        RowGame game = newRowGame(rulesFor(rules), Random(random.next()));
        for (const RowPosition& now = game.position(); !now.isOver();
             game.play(chooseMove(Opponent::Sharp, now))) {
            const MoveChances chances(now);
            for (const RowMove move :
                 {randomMove(now, random), chooseMove(Opponent::Greedy, now)}) {
                const Reason reason = reasonFor(now, judgeMove(now, move, chances));
                checkTrueOf(now, reason);
                seen.insert(reason.kind);
            }
        }
    }
    CHECK(seen.size() >= 8);
}

} // namespace gemline::test
