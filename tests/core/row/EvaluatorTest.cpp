#include "core/row/Odds.hpp"
#include "core/row/eval/MoveChances.hpp"
#include "core/row/eval/Weights.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace gemline::test {
namespace {

RowPosition midGame(RuleSet rules) {
    return playedOn(newSession(against(Opponent::Easy, rules)), 12).position();
}

Features featuresIn(const RowPosition& position) {
    return featuresOf(compact(position), shapesOf(compact(position)));
}

const ColourShape& bluesOf(const RowShape& shape) {
    return shape.colours.at(static_cast<std::size_t>(GemType::Blue));
}

int totalWeight(const std::vector<PieceOdds>& odds) {
    return std::accumulate(odds.begin(), odds.end(), 0,
                           [](int sum, const PieceOdds& entry) { return sum + entry.weight; });
}

/// For each position of a game of self-play that favours a seat by 60 to 80%, that chance and the
/// seat's result.
std::vector<std::pair<Chance, Chance>> forecastsOfAGame(RuleSet rules, Random random) {
    CompactPosition position{.rules = rulesFor(rules), .hand = dealPiece(rulesFor(rules), random)};
    std::vector<std::pair<Seat, Chance>> claims;
    while (!position.isOver()) {
        const RatedMove best = Evaluator(networkFor(rules), position).best();
        claims.emplace_back(position.mover, best.chance);
        claims.emplace_back(other(position.mover), best.chance.opposite());
        position.advance(best.move, random);
    }
    std::vector<std::pair<Chance, Chance>> forecasts;
    for (const auto& [seat, chance] : claims) {
        if (chance < Chance::percent(60) || chance > Chance::percent(80)) continue;
        forecasts.emplace_back(chance, Chance::ofFinalLead(position.leadOf(seat)));
    }
    return forecasts;
}

} // namespace

TEST_CASE("The logistic table agrees with the function and never claims certainty") {
    for (int logOdds = -4000; logOdds <= 4000; logOdds += 37) {
        const double exact = 1 / (1 + std::exp(-logOdds / double{signalUnit}));
        REQUIRE(std::abs(chanceOfLogOdds(logOdds).fraction() - exact) < 1e-5);
    }
    CHECK(chanceOfLogOdds(1'000'000) < Chance::percent(100));
    CHECK(chanceOfLogOdds(-1'000'000) > Chance::percent(0));
}

TEST_CASE("The odds of the pieces are those of the deal") {
    constexpr int deals = 40'000;
    RowRules rules = rulesFor(GENERATE(RuleSet::Classic, RuleSet::Arcade));
    rules.wildPercent += GENERATE(0, 90);
    Random random(1);
    std::map<std::string, int> dealt;
    for (int i = 0; i < deals; ++i) ++dealt[dealPiece(rules, random).toString()];

    const std::vector<PieceOdds> odds = oddsOf(rules);
    CHECK(odds.size() == dealt.size());
    for (const auto& [piece, weight] : odds) {
        const double expected = double{deals} * weight / totalWeight(odds);
        CHECK(std::abs(dealt[piece.toString()] - expected) < 4 * std::sqrt(expected));
    }
}

TEST_CASE("A row's shape holds its blocks and what a wedge would cost them") {
    const CompactRow row(parseRow("BLUE 5 -> GREEN 50 -> BLUE 10 -> BLUE 20 -> BLUE 30"));
    const RowShape shape = shapeOf(row, {});
    CHECK(bluesOf(shape).largest.whole.total() == 180);
    CHECK(bluesOf(shape).largest.splitCost == 180 - 60 - 30);
    CHECK(bluesOf(shape).second.whole.total() == 5);
    CHECK(bluesOf(shape).nextGain == 85 * 4 - 180);
    CHECK(bluesOf(shape).bridged.total() == 65 * 4);
    CHECK(shape.freeSlots == 11);
}

TEST_CASE("In Runs a row's shape sees the chain that a run would set off") {
    const CompactRow row(parseRow("GREEN 5 -> GREEN 5 -> BLUE 10 -> BLUE 10 -> GREEN 5"));
    const RowShape shape = shapeOf(row, rulesFor(RuleSet::Runs));
    CHECK(bluesOf(shape).nextGain == 45 * 3 + 15 * 3 * 2);
    CHECK(bluesOf(shape).nextFrees == 5);
}

TEST_CASE("The evaluator's inputs do not depend on which colour or seat is which") {
    const RowPosition one =
        rowPosition(RuleSet::Classic, "BLUE 5 -> BLUE 40 -> GREEN 10", "ORANGE 20", "BLUE 5");
    RowPosition another =
        rowPosition(RuleSet::Classic, "BLUE 20", "GREEN 5 -> GREEN 40 -> ORANGE 10", "BLUE 50");
    CHECK(featuresIn(one) != featuresIn(another));
    another.mover = Seat::Two;
    CHECK(featuresIn(one) == featuresIn(another));
}

TEST_CASE("The largest lead that a save can hold is rated as a win") {
    RowPosition position = midGame(RuleSet::Runs);
    position.scores[position.mover] = 100'000'000;
    CHECK(MoveChances(position).best().chance > Chance::percent(95));
}

TEST_CASE("Every legal move has a chance and the highest is ranked first") {
    const RowPosition position =
        midGame(GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs));
    const MoveChances chances(position);
    CHECK(chances.ranking().size() == position.legalMoves().size());
    for (const RowMove move : position.legalMoves()) {
        checkWithin(chances.of(move).fraction(), {0, chances.best().chance.fraction()});
    }
    CHECK(std::ranges::is_sorted(chances.ranking(), std::ranges::greater{}, &RatedMove::chance));
    CHECK_THROWS_AS(chances.of({Seat::One, rowSlots}), std::out_of_range);
}

TEST_CASE("A finished game has no chances to give") {
    const RowSession finished = playedOn(newSession(against(Opponent::Easy)));
    CHECK_THROWS_AS(MoveChances(finished.position()), std::out_of_range);
}

TEST_CASE("The chance of the last move but one is exact") {
    // Unless the pair is split, a blue 15 then ties, and each of the seven higher blues wins.
    RowPosition late = rowPosition(RuleSet::Runs, "", "BLUE 10 -> BLUE 10", "GREEN 0");
    late.turnsPlayed = late.rules.turnLimit - 2;
    late.scores[Seat::One] = 35 * 3;
    const double blueWins = (7 + 0.5) / 33;
    const MoveChances chances(late);
    CHECK(chances.best().move == RowMove{Seat::Two, 1});
    CHECK(chances.best().chance == Chance::percent(100));
    CHECK(std::abs(chances.of({Seat::One, 0}).fraction() - (1 - blueWins)) < 1e-5);
}

TEST_CASE("The chances are the same to the last digit on every platform") {
    const auto bestIn = [](RuleSet rules) {
        return MoveChances(midGame(rules)).best().chance.millionths;
    };
    CHECK(bestIn(RuleSet::Classic) == 205'421);
    CHECK(bestIn(RuleSet::Arcade) == 495'740);
    CHECK(bestIn(RuleSet::Runs) == 311'410);
}

TEST_CASE("A favoured seat wins as often as the evaluator says (very slow)", "[slow]") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    double excess = 0;
    double count = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        for (const auto& [claim, result] : forecastsOfAGame(rules, Random(seed))) {
            excess += (result - claim).fraction();
            ++count;
        }
    }
    checkWithin(excess / count, {-0.03, 0.03});
}

} // namespace gemline::test
