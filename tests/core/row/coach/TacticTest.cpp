#include "core/row/rivals/Policies.hpp"
#include "core/row/rivals/Sharp.hpp"
#include "core/save/format/RecordsSave.hpp"
#include "core/standing/NextTactic.hpp"

#include "SimplePlayers.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <set>

namespace gemline::test {
namespace {

constexpr int skillOfALevel = 100;

/// As they are dealt, one after another, to a player who stays at this level.
std::vector<Tactic> tacticsDealt(RuleSet rules, int level, int count, int firstTry = 0) {
    std::vector<Tactic> tactics;
    for (int tried = firstTry; tried < firstTry + count; ++tried) {
        const Records records{.tactics = {.tried = tried, .skill = (level - 1) * skillOfALevel}};
        tactics.push_back(finished(nextTactic(records, rules)));
    }
    return tactics;
}

double shareSolved(const std::vector<Tactic>& tactics, const SimplePlayer& player, int tries = 1) {
    double solved = 0;
    for (const Tactic& tactic : tactics) {
        for (int attempt = 0; attempt < tries; ++attempt)
            solved += tactic.isSolvedBy(player(tactic.position)) ? 1 : 0;
    }
    return solved / tries / static_cast<double>(tactics.size());
}

/// By a rival that the levels know nothing of.
double shareSolvedBy(RowMove (*rival)(const CompactPosition&, Random&),
                     const std::vector<Tactic>& tactics) {
    Random random(1);
    return shareSolved(
        tactics, [&](const RowPosition& position) { return rival(compact(position), random); },
        100);
}

void checkNoTrickSolves(const std::vector<Tactic>& tactics) {
    for (const auto& [name, player] : simplePlayers()) {
        INFO(name);
        CHECK(shareSolved(tactics, player) <= 0.5);
    }
}

void checkAnswerIsClear(const Tactic& tactic) {
    const RowPosition& position = tactic.position;
    INFO(toString(position));
    CHECK(position.mover == Seat::One);
    CHECK(tactic.isSolvedBy(chooseMove(Opponent::Expert, position)));
    CHECK_FALSE(tactic.isSolvedBy(tactic.decoy));
    CHECK(tactic.reasonFor(tactic.solution()).kind != ReasonKind::NoSingleCause);
    const Chance best = chanceAfterReplies(position, tactic.solution());
    std::size_t right = 0;
    for (const RowMove move : position.legalMoves()) {
        const Chance cost = best - chanceAfterReplies(position, move);
        right += tactic.isSolvedBy(move) ? 1U : 0U;
        CHECK((tactic.isSolvedBy(move) ? cost >= Chance{} && cost <= Chance::percent(3)
                                       : cost >= Chance::percent(5)));
    }
    CHECK(4 * right <= position.legalMoves().size());
}

} // namespace

TEST_CASE("No simple rule solves over half of a player's first ten tactics", "[slow]") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    const std::vector<Tactic> tactics = tacticsDealt(rules, 1, 10);
    checkNoTrickSolves(tactics);
    CHECK(tactics.back().position.rules == rulesFor(rules));
    CHECK_FALSE(tactics.back().isSolvedBy({Seat::One, -1}));
    checkAnswerIsClear(tactics.back());
}

TEST_CASE("At every level no simple rule solves over half and each is harder than the last",
          "[slow]") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    constexpr int count = 20;
    std::set<std::string> positions;
    double easier = 1;
    std::vector<double> sharesOfEasy;
    for (int level = tacticLevels.least; level <= tacticLevels.most; ++level) {
        const std::vector<Tactic> tactics = tacticsDealt(rules, level, count, level * count);
        const double byEasy = shareSolvedBy(carelessMove, tactics);
        const double bySharp = shareSolvedBy(sharpMove, tactics);
        CAPTURE(nameOf(rules), level, byEasy, bySharp);
        CHECK(byEasy + bySharp < 2 * std::exchange(easier, (byEasy + bySharp) / 2));
        sharesOfEasy.push_back(byEasy);
        checkNoTrickSolves(tactics);
        for (const Tactic& tactic : tactics) positions.insert(toString(tactic.position));
        std::for_each_n(tactics.begin(), 5, checkAnswerIsClear);
    }
    CHECK(sharesOfEasy.back() < sharesOfEasy.front() / 2);
    CHECK(static_cast<int>(positions.size()) == count * tacticLevels.most);
}

TEST_CASE("The level rises with right answers and falls with wrong ones") {
    const Tactic tactic = tacticFor(1, {.theme = TacticTheme::GreedyBuild});
    TacticsRecord record;
    const auto levelAfter = [&](int answers, bool areRight) {
        for (int answer = 0; answer < answers; ++answer)
            record = afterTactic(record, tactic, areRight);
        return tacticLevelOf(record);
    };
    CHECK(levelAfter(3, true) == 1);
    CHECK(levelAfter(1, true) == 2);
    CHECK(levelAfter(50, true) == tacticLevels.most);
    CHECK(levelAfter(2, false) == tacticLevels.most - 1);
    CHECK(levelAfter(50, false) == tacticLevels.least);
}

TEST_CASE("The skill is stored and a merge takes it from the profile with more tries") {
    Records records{.tactics = {.tried = 5, .skill = 120, .corrected = {1}}};
    CHECK(parseRecords(toDocument(records), "").tactics == records.tactics);
    records.merge({.tactics = {.tried = 4, .skill = 300, .corrected = {2}}});
    CHECK(records.tactics.skill == 120);
    records.merge({.tactics = {.tried = 6, .skill = 70}});
    CHECK(records.tactics == TacticsRecord{.tried = 6, .skill = 70, .corrected = {1, 2}});
}

TEST_CASE("A mistake of the player's own comes back until it is solved") {
    const RowSession game = playedOn(
        newSession(RowSetup{.players = {{Player{"", Opponent::Easy}, Player{}}}, .seed = 1}));
    Records records{.duels = {present(recordOf(game, today()))}};
    const auto firstOwnMistake = [&]() -> std::optional<Tactic> {
        for (records.tactics.tried = 0; records.tactics.tried < 4; ++records.tactics.tried) {
            if (Tactic tactic = finished(nextTactic(records, RuleSet::Classic));
                tactic.isOwnMistake)
                return tactic;
        }
        return std::nullopt;
    };
    const Tactic mistake = present(firstOwnMistake());
    checkAnswerIsClear(mistake);
    std::size_t move = 1;
    while (toString(game.history.after(move).position()) != toString(mistake.position)) move += 2;
    CHECK(toString(game.history.moves().at(move), Seat::Two) == toString(mistake.decoy, Seat::One));

    records.tactics = afterTactic(records.tactics, mistake, false);
    CHECK(present(firstOwnMistake()).position == mistake.position);
    records.tactics = afterTactic(records.tactics, mistake, true);
    const auto another = firstOwnMistake();
    CHECK((!another || another->position != mistake.position));
    CHECK(records.tactics.skill == 0);
}

TEST_CASE("A seed names one tactic on every platform") {
    CHECK(toString(tacticFor(1).position) ==
          "BLUE 35 -> BLUE 25 -> ORANGE 40 -> ORANGE 40 -> ORANGE 25 | BLUE 35 -> ORANGE 30 -> "
          "ORANGE 0 -> ORANGE 50 -> ORANGE 25 | GREEN 25");
}

} // namespace gemline::test
