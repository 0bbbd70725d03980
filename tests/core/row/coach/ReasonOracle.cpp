#include "ReasonOracle.hpp"

#include "core/row/GemKinds.hpp"
#include "core/row/RowText.hpp"
#include "core/row/coach/ReasonWords.hpp"

#include "support/Catch.hpp"

#include <cmath>

namespace gemline::test {
namespace {

/// A move played out on the game's own rows.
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

} // namespace

void checkTrueOf(const RowPosition& position, const Reason& reason) {
    const Replay played{position, reason.verdict.played};
    const Replay better{position, reason.verdict.best};
    INFO(toString(position) << ": " << explain(reason));
    CHECK(isTrue(reason, played, better));
    CHECK(reason.played.effect.gain() == played.gain());
    CHECK(reason.better.effect.lead == better.lead());
    CHECK(explain(reason).size() <= 150);
}

} // namespace gemline::test
