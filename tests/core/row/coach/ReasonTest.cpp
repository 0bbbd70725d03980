#include "core/row/coach/ReasonWords.hpp"

#include "core/row/GemKinds.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <set>

namespace gemline::test {
namespace {

/// A move played out on the game's own rows, so that no claim is checked by the code that made it.
struct Replay {
    RowPosition before;
    RowMove move;
    RowPosition after = before.after(move);

    [[nodiscard]] bool keepsGem() const { return move.row == before.mover; }
    [[nodiscard]] int lead() const { return after.leadOf(before.mover); }
    [[nodiscard]] int gain() const { return lead() - before.leadOf(before.mover); }

    [[nodiscard]] bool splits() const {
        const std::vector old = gemsOf(before);
        const std::vector now = gemsOf(after);
        const auto gap = static_cast<std::size_t>(move.gap);
        if (now.size() <= old.size() || gap == 0 || gap == old.size()) return false;
        return linked(old[gap - 1], old[gap]) &&
               !(linked(now[gap - 1], now[gap]) && linked(now[gap], now[gap + 1]));
    }

    /// The length of the mover's block that holds the gem, unless it came there by a split.
    [[nodiscard]] int built() const {
        if (!keepsGem() || splits() || gemsOf(after).size() <= gemsOf(before).size()) return 0;
        int length = 0;
        forEachBlock(after.rows[move.row], [&](const Block& block) {
            if (block.first <= move.gap) length = block.count;
        });
        return length;
    }

    [[nodiscard]] std::vector<Replay> repliesWith(Gem piece) const {
        RowPosition dealt = after;
        dealt.hand = piece;
        std::vector<Replay> replies;
        for (const RowMove reply : dealt.legalMoves()) replies.push_back({dealt, reply});
        return replies;
    }

    [[nodiscard]] Replay strongestReply() const {
        std::vector<Replay> replies;
        for (const GemType colour : allOf<GemType>()) {
            replies.push_back(
                std::ranges::max(repliesWith({colour, averagePoints}), {}, &Replay::gain));
        }
        return std::ranges::max(replies, {}, &Replay::gain);
    }

    /// In percent, from a sample of deals.
    [[nodiscard]] double knockouts() const {
        constexpr int deals = 200;
        const auto wins = [](const Replay& reply) {
            return reply.after.isOver() && reply.lead() > 0;
        };
        Random random(1);
        int count = 0;
        for (int i = 0; i < deals; ++i) {
            count += std::ranges::any_of(repliesWith(dealPiece(after.rules, random)), wins) ? 1 : 0;
        }
        return 100.0 * count / deals;
    }

private:
    [[nodiscard]] std::vector<Gem> gemsOf(const RowPosition& position) const {
        return {position.rows[move.row].begin(), position.rows[move.row].end()};
    }
};

bool leftOpen(const Reason& reason, const Replay& played, const Replay& better) {
    const Replay reply = played.strongestReply();
    const int otherwise = better.strongestReply().gain();
    const bool ofItsKind = reason.kind == ReasonKind::LeftBlockOpen
                               ? !reply.keepsGem() && reply.splits()
                               : reply.keepsGem();
    return ofItsKind && reply.gain() >= otherwise + 20 &&
           reason.played.threat.gain() == reply.gain() && reason.better.threat.gain() == otherwise;
}

bool leftKnockout(const Reason& reason, const Replay& played, const Replay& better) {
    const double risk = played.knockouts();
    return risk > better.knockouts() && std::abs(risk - reason.played.knockoutPercent) < 12;
}

// One flat case for each kind reads better than any way of dividing them.
// NOLINTNEXTLINE(readability-function-cognitive-complexity)
bool isTrue(const Reason& reason, const Replay& played, const Replay& better) {
    const bool ended = played.after.isOver();
    const bool shouldEnd = better.after.isOver();
    const bool gainsMore = better.gain() >= played.gain() + 20;
    const bool shouldKeep = better.keepsGem() && !played.keepsGem();
    const int points = played.before.hand.getPoints();
    const int extraSlots = better.after.slotsLeft() - played.after.slotsLeft();
    using enum ReasonKind;
    switch (reason.kind) {
    case Sound: return !reason.verdict.isMistake();
    case EndedWorse:
        return ended && shouldEnd && better.lead() > played.lead() && played.lead() <= 0;
    case EndedTooEarly: return ended && !shouldEnd && played.lead() <= 0;
    case EndedTooLate: return !ended && shouldEnd && better.lead() >= 0;
    case LeftKnockout: return leftKnockout(reason, played, better);
    case MissedBuild: return gainsMore && better.keepsGem() && better.gain() > 0;
    case MissedBreak: return gainsMore && !better.keepsGem() && better.gain() > 0;
    case GaveAway: return gainsMore && played.gain() < 0;
    case LeftBlockOpen:
    case LeftThemAGain: return leftOpen(reason, played, better);
    case GaveGoodGem: return shouldKeep && points >= 35;
    case MissedGrowth: return better.built() >= 2 && better.built() > played.built();
    case NeedlessSplit: return shouldKeep && played.splits();
    case SpareGem: return played.keepsGem() && !better.keepsGem() && better.splits() && points < 25;
    case TooSlow: return better.lead() > 0 && extraSlots < 0;
    case TooFast: return better.lead() < 0 && extraSlots > 0;
    case Subtle: break;
    }
    return reason.verdict.isMistake() && !gainsMore && !ended && !shouldEnd;
}

void checkTrueOf(const RowPosition& position, const Reason& reason) {
    const Replay played{position, reason.verdict.played};
    const Replay better{position, reason.verdict.best};
    INFO(toString(position) << ": " << explain(reason));
    CHECK(isTrue(reason, played, better));
    CHECK(reason.played.effect.gain() == played.gain());
    CHECK(reason.better.effect.lead == better.lead());
    CHECK(explain(reason).size() <= 150);
}

struct ReasonExample {
    ReasonKind kind;
    std::string_view position;
    RowMove played;
    RowMove better;
    std::string_view words;
};

std::string gemSpelledOut(std::string_view gem) {
    constexpr auto colours = std::to_array<Entry<char, std::string_view>>(
        {{'B', "BLUE"}, {'G', "GREEN"}, {'O', "ORANGE"}});
    return std::string(lookUp(colours, gem.front())).append(gem.substr(1));
}

/// "B5 G10" as a row; a number alone is that many single gems of 5 points.
std::string spelledOut(std::string_view row) {
    GemList gems;
    for (auto word = takeWord(row); !word.empty(); word = takeWord(row)) {
        const auto count = parseInteger<int>(word);
        for (const Gem& gem : parseRow(count ? singles(*count, 5) : gemSpelledOut(word))) {
            gems.insertBefore(gem, gems.size());
        }
    }
    return gems.toString();
}

RowPosition positionOf(const ReasonExample& example) {
    const auto parts = split(example.position, "|");
    return rowPosition(RuleSet::Classic, spelledOut(parts[0]), spelledOut(parts[1]),
                       spelledOut(parts[2]));
}

/// The verdicts are given, so that the examples outlive any one set of weights.
std::vector<ReasonExample> reasonExamples() {
    using enum ReasonKind;
    constexpr Seat own = Seat::One;
    constexpr Seat their = Seat::Two;
    return {
        {EndedWorse,
         "15|15|B10",
         {their, 0},
         {own, 0},
         "This ends the game 10 points behind. The better move ends the game 10 points ahead."},
        {EndedTooEarly,
         "15|B50 B50|B10",
         {own, 0},
         {their, 2},
         "This ends the game too early, 115 points behind. Playing on keeps the chance to win at "
         "60%."},
        {EndedTooLate,
         "15|B50|B10",
         {their, 0},
         {own, 0},
         "It was time to end the game, 35 points ahead. Playing on cuts the chance to win to 40%."},
        {LeftKnockout,
         "B20|14|B5",
         {their, 0},
         {own, 0},
         "This lets their next move win the game with 100% of the gems. After the better move, "
         "none would."},
        {MissedBuild,
         "B40 G5||B10",
         {own, 2},
         {own, 0},
         "This stands alone in your row, gaining 10. The better move grows your blue block to 2, "
         "gaining 60."},
        {MissedBreak,
         "|G40 G50|B10",
         {own, 0},
         {their, 1},
         "This stands alone in your row, gaining 10. The better move splits their green block, "
         "taking 80."},
        {GaveAway,
         "|B50|B10",
         {their, 0},
         {own, 0},
         "This grows their blue block to 2, giving away 70. The better move stands alone in your "
         "row, gaining 10."},
        {LeftBlockOpen,
         "B50 B50 B50 B50|G50 G50 G50|B0",
         {own, 2},
         {their, 1},
         "This allows a reply that splits your blue block, worth about 475. After the better move, "
         "the most is about 375."},
        {LeftThemAGain,
         "B50|G30 G30|B0",
         {own, 0},
         {their, 1},
         "This allows a reply that grows their green block to 3, worth about 135. After the better "
         "move, the most is about 80."},
        {GaveGoodGem,
         "|G50 G50 O0 B50 B50|O45",
         {their, 1},
         {own, 0},
         "This hands their row a gem worth 45 to build on. The better move keeps it, and stands "
         "alone in your row."},
        {MissedGrowth,
         "B0 G5||B0",
         {own, 2},
         {own, 0},
         "This stands alone in your row. The better move grows your blue block to 2, to build on "
         "later."},
        {NeedlessSplit,
         "|G10 G10|B10",
         {their, 1},
         {own, 0},
         "This splits their green block, taking 10, but also hands their row a gem to build on. "
         "The better move keeps the gem."},
        {SpareGem,
         "|G5 G0 O50|B0",
         {own, 0},
         {their, 1},
         "A gem worth 0 does more as a wedge than in your row. The better move splits their green "
         "block, taking 5."},
        {TooSlow,
         "12|2|B0",
         {their, 0},
         {own, 0},
         "The better move hurries the end while 50 points ahead: it leaves 3 free slots in the "
         "fuller row, not 4."},
        {TooFast,
         "2|12|B0",
         {their, 0},
         {own, 0},
         "The better move plays for time while 50 points behind: it leaves 4 free slots in the "
         "fuller row, not 3."},
        {Subtle,
         "2|2|B0",
         {own, 0},
         {own, 1},
         "There is no simple reason. The better move stands alone in your row, and should win 60% "
         "of games, not 40%."},
    };
}

} // namespace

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

TEST_CASE("Expert beats careless moves for reasons that are true of their positions", "[slow]") {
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
