#include "core/grid/generator/Flaws.hpp"
#include "core/grid/text/LevelFile.hpp"

#include "support/Catch.hpp"

namespace gemline::test {
namespace {

/// Ten games of a sound level, of which the first is won in 15 moves and each other in one more.
generator::Evidence soundEvidence() {
    generator::Evidence evidence;
    for (int moves = 15; moves < 25; ++moves) {
        evidence.patient.push_back(
            {.isWon = true, .moves = moves, .movesForGoal = {moves, moves}, .choices = 10 * moves});
    }
    return evidence;
}

std::optional<generator::FlawKind> flawShownBy(const generator::Evidence& evidence,
                                               int targetPercent = 60) {
    const Level level =
        parseLevel("moves: 20\ngoal: ice\ngoal: stone\n....\n....\n.~s.\n....\n", "sample.txt");
    const auto flaw = worstFlawOf(level, targetPercent, evidence);
    return flaw ? std::optional(flaw->kind) : std::nullopt;
}

template <class Change>
std::optional<generator::FlawKind> flawIfEveryGame(Change change) {
    generator::Evidence evidence = soundEvidence();
    for (generator::PlaytestReport& game : evidence.patient) change(game);
    return flawShownBy(evidence);
}

} // namespace

TEST_CASE("The move limit is the one that comes nearest to the target") {
    CHECK(moveLimitFor(60, soundEvidence()) == 20);
    CHECK(moveLimitFor(32, soundEvidence()) == 17);
    CHECK(moveLimitFor(100, soundEvidence()) == 24);
}

TEST_CASE("The casual bot's games show each of a candidate's flaws") {
    using enum generator::FlawKind;
    CHECK(!flawShownBy(soundEvidence()));
    CHECK(flawShownBy(soundEvidence(), 80) == TooHard);
    CHECK(flawShownBy(soundEvidence(), 40) == TooEasy);
    CHECK(flawIfEveryGame([](auto& game) { game.hasBurntOut = game.moves > 20; }) == Unfair);
    CHECK(flawIfEveryGame([](auto& game) { game.choices = 3 * game.moves; }) == Cramped);
    CHECK(flawIfEveryGame([](auto& game) { game.emptyCells = 4 * game.moves; }) == Starved);
    CHECK(flawIfEveryGame([](auto& game) { game.idleMoves = 12; }) == Dull);
    CHECK(flawIfEveryGame([](auto& game) { game.movesForGoal[1] = 5; }) == Lopsided);
    CHECK(flawIfEveryGame([](auto& game) { game.obstaclesLeft = 1; }) == IdleTerrain);
}

TEST_CASE("A candidate is flawed if random play wins, or the hint does not") {
    generator::Evidence lucky = soundEvidence();
    lucky.random = {{.isWon = true}, {}, {}};
    CHECK(flawShownBy(lucky) == generator::FlawKind::Lucky);

    generator::Evidence beyondSkill = soundEvidence();
    beyondSkill.hinted = {{.isWon = true}, {.isWon = true}, {}};
    CHECK(flawShownBy(beyondSkill) == generator::FlawKind::BeyondSkill);
}

} // namespace gemline::test
