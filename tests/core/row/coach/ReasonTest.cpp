#include "words/coach/ReasonWords.hpp"

#include "ReasonExamples.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

TEST_CASE("Each kind of reason is found and worded where it is true") {
    for (const ReasonExample& example : reasonExamples()) {
        const Reason reason = reasonFor(positionOf(example), verdictOf(example));
        CHECK(explain(reason) == example.words);
        CHECK(reason.kind == example.kind);
    }
}

TEST_CASE("The best move is called so and in the players' names") {
    const RowPosition position =
        rowPosition(RuleSet::Classic, "", "GREEN 50 -> GREEN 50", "BLUE 0");
    const Reason reason = reasonFor(position, judgeMove(position, {Seat::Two, 1}));
    CHECK(explain(reason, {Owner::named("Ann"), Owner::named("Bo")}) ==
          "This move splits Bo's green block. Expert finds no better move.");
}

TEST_CASE("A difference too small for the cost is not given as its reason") {
    const RowPosition position = rowPosition(RuleSet::Classic, "", "", "BLUE 10");
    const auto kindAt = [&](double playedChance) {
        return reasonFor(position, {Seat::One, {Seat::Two, 0}, {Seat::One, 0}, playedChance, 0.5})
            .kind;
    };
    CHECK(kindAt(0.46) != ReasonKind::NoSingleCause);
    CHECK(kindAt(0.05) == ReasonKind::NoSingleCause);
}

} // namespace gemline::test
