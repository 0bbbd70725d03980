#include "core/duel/Arena.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

/// The specification's own method: insert, score, remove.
RowMove greedyByTrial(RowPosition position) {
    std::optional<std::pair<int, RowMove>> best;
    for (const RowMove move : position.legalMoves()) {
        position.rows[move.row].insertBefore(position.hand, move.gap);
        const int lead =
            position.rows[position.mover].score() - position.rows[other(position.mover)].score();
        position.rows[move.row].removeAt(move.gap);
        if (!best || lead > best->first) best = {lead, move};
    }
    return present(best).second;
}

ContestResult resultOf(Opponent challenger, RuleSet rules, int deals, int threads = 2) {
    return runContest({challenger, Opponent::Greedy, rulesFor(rules), deals}, threads,
                      [](int /*done*/) {});
}

} // namespace

TEST_CASE("Greedy is the specification's") {
    Random random(1);
    for (Seed seed = 0; seed < 60; ++seed) {
        RowGame game = newRowGame({}, Random(seed));
        while (!game.position().isOver()) {
            REQUIRE(chooseMove(Opponent::Greedy, game.position()) ==
                    greedyByTrial(game.position()));
            game.play(randomMove(game.position(), random));
        }
    }
}

TEST_CASE("Greedy's ties go to its own row and then the lowest index") {
    const auto greedy = [](std::string_view text) {
        return toString(chooseMove(Opponent::Greedy, parseClassicPosition(text)), Seat::One);
    };
    CHECK(greedy(" | | GREEN 0") == "own 0");
    CHECK(greedy("GREEN 5 -> BLUE 5 -> BLUE 5 | | BLUE 5") == "own 1");
    CHECK(greedy(" | GREEN 5 -> GREEN 5 | BLUE 5") == "own 0");
    CHECK(greedy(" | GREEN 5 -> GREEN 10 | BLUE 5") == "other 1");
}

TEST_CASE("Expert ends a game that it is winning and not one that it is losing") {
    const auto ends = [](const std::string& mine, const std::string& theirs) {
        RowGame game(rowPosition(RuleSet::Classic, mine, theirs, "BLUE 10"), Random(1));
        game.play(chooseMove(Opponent::Expert, game.position()));
        return game.position().isOver();
    };
    CHECK(ends(singles(8, 15), singles(15, 5)));
    CHECK(ends(singles(2, 45), singles(15, 5)));
    CHECK_FALSE(ends(singles(15, 5), singles(4, 25)));
}

TEST_CASE("Each opponent answers a position alike on every platform") {
    const auto answersIn = [](RuleSet rules) {
        const RowPosition position =
            playedOn(newSession(against(Opponent::Easy, rules)), 12).position();
        std::string answers;
        for (const Opponent opponent : allOf<Opponent>()) {
            answers += toString(chooseMove(opponent, position), position.mover) + ';';
        }
        return answers;
    };
    CHECK(answersIn(RuleSet::Classic) == "own 1;other 2;other 2;own 0;");
    CHECK(answersIn(RuleSet::Arcade) == "own 1;own 0;own 3;own 2;");
    CHECK(answersIn(RuleSet::Runs) == "own 5;own 3;own 3;own 3;");
}

TEST_CASE("Easy loses to Greedy in 70 to 85 games of 100") {
    for (const RuleSet rules : allOf<RuleSet>()) {
        checkWithin(resultOf(Opponent::Easy, rules, 500).losses / 10.0, {70, 85});
    }
}

TEST_CASE("Expert beats Greedy under every rule set (very slow)", "[slow]") {
    for (const RuleSet rules : allOf<RuleSet>())
        CHECK(resultOf(Opponent::Expert, rules, 40).score > 0.55);
}

TEST_CASE("Expert beats Sharp and Sharp beats Greedy under every rule set (very slow)", "[slow]") {
    for (const RuleSet rules : allOf<RuleSet>()) {
        const ContestResult overGreedy = resultOf(Opponent::Sharp, rules, 1000);
        CHECK(overGreedy.score - overGreedy.margin > 0.55);
        CHECK(overGreedy.score < 0.9);
        const Contest contest{Opponent::Expert, Opponent::Sharp, rulesFor(rules), 40};
        CHECK(runContest(contest, 2, [](int /*done*/) {}).score > 0.5);
    }
}

TEST_CASE("Ten thousand games of each rule set end at a good length", "[slow]") {
    for (const RuleSet rules : allOf<RuleSet>()) {
        const ContestResult result = resultOf(Opponent::Greedy, rules, 5000);
        checkWithin(result.medianTurns, {25, 100});
        CHECK(result.mostTurns <= 100);
    }
}

TEST_CASE("A contest plays each deal from both seats and is the same on any number of threads") {
    const ContestResult mirror = resultOf(Opponent::Greedy, RuleSet::Classic, 50);
    CHECK(mirror.wins == mirror.losses);
    CHECK(mirror.score == 0.5);
    const ContestResult one = resultOf(Opponent::Easy, RuleSet::Arcade, 200, 1);
    const ContestResult five = resultOf(Opponent::Easy, RuleSet::Arcade, 200, 5);
    CHECK(std::tie(one.wins, one.ties, one.margin) == std::tie(five.wins, five.ties, five.margin));
    checkWithin(one.margin, {0.03, 0.05});
}

} // namespace gemline::test
