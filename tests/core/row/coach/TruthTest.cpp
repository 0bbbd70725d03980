#include "core/row/coach/BestMoves.hpp"
#include "core/row/coach/CostInPoints.hpp"
#include "core/row/coach/Reply.hpp"
#include "core/row/coach/Tactic.hpp"
#include "words/coach/AdviceWords.hpp"
#include "words/coach/MoveWords.hpp"
#include "words/coach/ReasonWords.hpp"
#include "words/coach/ReviewWords.hpp"

#include "GameFacts.hpp"
#include "ReasonExamples.hpp"
#include "ReplyFacts.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

// Everything that the coach says in whole games, against facts that are worked out anew.
namespace gemline::test {
namespace {

/// The most that a message's three lines hold in the smallest window, with room for names.
constexpr std::size_t longestText = 190;

/// The audit is in the terminal's English, which does not group digits.
std::string trueSign(int points) {
    return fmt::format("{}{}", points < 0 ? "−" : "+", std::abs(points));
}

class CoachAudit {
public:
    /// By players from random to Sharp, so that there are faults of every size.
    void auditGame(RowGame game, Seed seed) {
        Random random(seed);
        const PerSeat<int> skills{{random.below(4), random.below(4)}};
        Review review;
        GameFacts facts;
        for (const RowPosition& now = game.position(); !now.isOver();) {
            claims_.place = fmt::format("{} {}, {}", nameOf(now.rules.name), seed, toString(now));
            // As if either player had resigned here.
            if (random.below(8) == 0)
                checkSummary(claims_, review, facts, random.below(2) == 0 ? Seat::One : Seat::Two);
            const RowMove move = moveOfSkill(skills[now.mover], now, random);
            const MoveChances chances(now);
            review.push_back(judgeMove(now, move, chances));
            facts.push_back(auditVerdict(now, review.back(), chances.best().move));
            if (random.below(6) == 0) auditHint(now, chances.best().move);
            if (review.back().isCostly())
                checkReason(claims_, tutorsDoubt(now, review.back()), facts.back(), "This move");
            if (review.back().isMistake() && random.below(4) == 0)
                auditRetry(now, review.back(), facts.back(), chances, random);
            game.playUnrecorded(move);
        }
        checkSummary(claims_, review, facts, std::nullopt);
    }

    void auditTactic(Seed seed) {
        const Tactic tactic = tacticFor(seed, {allOf<RuleSet>().at(seed % 3), tacticLevels.most,
                                               static_cast<TacticTheme>(seed % 5)});
        const RowPosition& position = tactic.position;
        claims_.place = fmt::format("tactic {}", seed);
        const MoveFacts facts =
            auditVerdict(position, tactic.judge(tactic.decoy), tactic.solution());
        for (const RowMove move : position.legalMoves()) {
            if (tactic.isSolvedBy(move)) {
                checkReason(claims_, faultOfDecoy(tactic, move),
                            factsOf(position, tactic.decoy, move, move), "The tempting move");
            } else if (Replay(position, move).gain > facts.played.gain) {
                claims_.refute("Of the wrong moves, the tempting one takes the most");
            }
        }
    }

    void auditExample(const ReasonExample& example) {
        const RowPosition position = positionOf(example);
        const MoveVerdict verdict = verdictOf(example);
        claims_.place = example.position;
        auditReason(position, verdict,
                    {{position, verdict.played},
                     {position, verdict.best},
                     verdict.playedChance,
                     verdict.bestChance});
    }

    void auditHint(const RowPosition& position, RowMove expert) {
        const RowMove greedy = chooseMove(Opponent::Greedy, position);
        const bool gainsMost = Replay(position, expert).gain == Replay(position, greedy).gain;
        const bool isAgainstGreed = !gainsMost && judgeMove(position, greedy).best == expert;
        const RowMove nextBest =
            bestMovesOf(position, MoveChances(position), expert, 2).back().played;
        const bool ends = Replay(position, expert).after.isOver();
        const RowMove rival = isAgainstGreed ? greedy : nextBest;
        MoveFacts facts = factsOf(position, ends ? expert : rival, expert, expert);
        facts.gainsMost = gainsMost;
        const std::string text = adviceOn(position, expert);
        checkReason(claims_, text, facts,
                    isAgainstGreed ? "The obvious move" : "The next best idea");
        if (text.size() > longestText) claims_.refute("Too long: " + text);
    }

    [[nodiscard]] const Claims& claims() const { return claims_; }
    [[nodiscard]] const std::map<ReasonKind, int>& kinds() const { return kinds_; }

private:
    static RowMove moveOfSkill(int skill, const RowPosition& position, Random& random) {
        if (skill == 0) return randomMove(position, random);
        return chooseMove(allOf<Opponent>().at(static_cast<std::size_t>(skill - 1)), position);
    }

    static MoveFacts factsOf(const RowPosition& position, RowMove played, RowMove better,
                             RowMove expert) {
        const double chance = recomputedChance(position, played);
        const double best = played == expert ? chance : recomputedChance(position, expert);
        return {{position, played}, {position, better}, chance, std::max(chance, best)};
    }

    MoveFacts auditVerdict(const RowPosition& position, const MoveVerdict& verdict,
                           RowMove expert) {
        MoveFacts facts = factsOf(position, verdict.played, verdict.best, expert);
        const bool isRight =
            verdict.playedChance == facts.playedChance && verdict.bestChance == facts.bestChance &&
            verdict.playedPoints == facts.played.gain && verdict.bestPoints == facts.better.gain &&
            verdict.isMistake() == facts.isMistake() &&
            (verdict.best == expert || (verdict.best == verdict.played && verdict.cost() == 0));
        if (!isRight) claims_.refute("The verdict");
        auditReason(position, verdict, facts);
        return facts;
    }

    void auditReason(const RowPosition& position, const MoveVerdict& verdict,
                     const MoveFacts& facts) {
        const Reason reason = reasonFor(position, verdict);
        ++kinds_[reason.kind];
        const std::string text = explain(reason);
        const int told = checkReason(claims_, text, facts, "This move");
        if (told > 0 && facts.losesChance() && 3 * told < costInPoints(position, verdict))
            claims_.refute("Too small a reason: " + text);
        if (text.size() > longestText) claims_.refute("Too long: " + text);
        checkCaption(claims_, explainMove(position, verdict.played), facts.played);
        checkReply(claims_, text, position, replyIn(position, reason));
    }

    void auditRetry(const RowPosition& position, const MoveVerdict& mistake, const MoveFacts& facts,
                    const MoveChances& chances, Random& random) {
        const RowMove move = random.below(2) == 0 ? mistake.best : randomMove(position, random);
        const int gain = Replay(position, move).gain;
        const double chance = recomputedChance(position, move);
        const auto offer = [&](bool holds, std::string_view pattern, double otherChance) {
            claims_.offer(holds, pattern, truePercent(chance), truePercent(otherChance));
        };
        claims_.check(retryText(judgeMove(position, move, chances), mistake), [&] {
            offer(chance >= facts.playedChance,
                  "Its chance to win is {}, against {} for the move played.", facts.playedChance);
            offer(chance < facts.bestChance,
                  "Its chance to win is {}, against {} for the best move.", facts.bestChance);
            claims_.offer(gain > facts.played.gain,
                          "It is worth {} in points, against {} for the move played.",
                          trueSign(gain), trueSign(facts.played.gain));
            claims_.offer(gain < facts.better.gain,
                          "It is worth {} in points, against {} for the best move.", trueSign(gain),
                          trueSign(facts.better.gain));
        });
    }

    Claims claims_;
    std::map<ReasonKind, int> kinds_;
};

CoachAudit auditOf(Seed gamesOfEachKind, Seed tactics) {
    CoachAudit audit;
    for (const RuleSet rules : allOf<RuleSet>()) {
        for (Seed seed = 0; seed < gamesOfEachKind; ++seed)
            audit.auditGame(newRowGame(rulesFor(rules), Random(Random(seed).next())), seed);
    }
    for (Seed seed = 0; seed < tactics; ++seed) audit.auditTactic(seed);
    return audit;
}

/// Set positions, for what games seldom reach. The last is lost whatever is dealt or played.
void auditExamples(CoachAudit& audit) {
    for (const ReasonExample& example : reasonExamples()) audit.auditExample(example);
    const RowPosition longHint =
        rowPosition(RuleSet::Classic, "GREEN 20 -> GREEN 30", "ORANGE 45 -> ORANGE 45", "BLUE 30");
    audit.auditHint(longHint, MoveChances(longHint).best().move);
    const RowPosition longerHint = rowPosition(RuleSet::Arcade, "", "BLUE 35", "WILD 0");
    audit.auditHint(longerHint, MoveChances(longerHint).best().move);
    const RowPosition lost =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 50), "BLUE 0");
    audit.auditGame({lost, Random(1)}, 1);
}

void checkNoFalsehood(const CoachAudit& audit) {
    std::vector<std::string> first = audit.claims().falsehoods();
    CAPTURE(first.size());
    first.resize(std::min<std::size_t>(first.size(), 10));
    CAPTURE(first);
    CHECK(first.empty());
}

} // namespace

TEST_CASE("All that the coach says of a few games and examples is true") {
    CoachAudit audit = auditOf(1, 1);
    auditExamples(audit);
    checkNoFalsehood(audit);
    CHECK(audit.kinds().size() == static_cast<std::size_t>(ReasonKind::NoSingleCause) + 1);
}

TEST_CASE("All that the coach says in 2,100 games is true (very slow)", "[slow]") {
    CoachAudit audit = auditOf(700, 200);
    CHECK(audit.kinds().size() == static_cast<std::size_t>(ReasonKind::NoSingleCause) + 1);
    auditExamples(audit);
    checkNoFalsehood(audit);
    for (const auto& said : audit.claims().timesSaid()) {
        INFO(said.first);
        CHECK(said.second > 0);
    }
}

} // namespace gemline::test
