#include "core/row/coach/Tactic.hpp"
#include "core/row/rivals/Policies.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

// Where tactics come from. Only whole numbers decide, so that every platform deals the same.

namespace gemline {
namespace {

/// What every wrong move costs at least, so that no answer is marked wrong by a hair.
constexpr Chance clearlyWrong = Chance::percent(5);
constexpr int fewestGems = 5; ///< With fewer, the rows are too bare to be interesting.
constexpr int glancesInAStep = 16;
/// After each so many, a tactic may be one more level from the wish.
constexpr int glancesOfPatience = 500;

PlayedMove fromSeatOne(PlayedMove played) {
    RowPosition& position = played.position;
    if (position.mover == Seat::One) return played;
    std::ranges::reverse(position.rows.values);
    std::ranges::reverse(position.scores.values);
    position.mover = Seat::One;
    played.move.row = other(played.move.row);
    return played;
}

int gemsIn(const RowPosition& position) {
    return position.rows[Seat::One].size() + position.rows[Seat::Two].size();
}

/// Endless games between players who mostly find the best move at a glance. Their slips leave the
/// openings that people leave. The player to move always sits in seat one.
class SelfPlay {
public:
    // Scrambled, so that no seed's games are the tail of another's.
    SelfPlay(Seed seed, RuleSet rules) : random_(Random(seed).next()), position_{rulesFor(rules)} {}

    /// The next position, with the chances at a glance.
    std::pair<RowPosition, MoveChances> next() {
        if (position_.isOver()) position_ = {position_.rules};
        position_.hand = dealPiece(position_.rules, random_);
        std::pair seen(position_, MoveChances::atAGlance(position_));
        const RatedMove best = seen.second.best();
        if (dealsAgain(best.chance)) return seen;
        const RowMove move =
            random_.below(4) == 0 ? carelessMove(compact(position_), random_) : best.move;
        position_ = fromSeatOne({position_.after(move), move}).position;
        return seen;
    }

private:
    /// A close game that is well on holds most tactics, so it is tried with several gems.
    bool dealsAgain(Chance chance) {
        const bool isClose = chance > Chance::percent(25) && chance < Chance::percent(85);
        return isClose && gemsIn(position_) >= 2 * fewestGems && random_.below(6) > 0;
    }

    Random random_;
    RowPosition position_;
};

/// The wrong move that gains most, or the solution if none is wrong.
RowMove mostTemptingIn(const Tactic& tactic) {
    const CompactPosition position = compact(tactic.position);
    const auto temptation = [&](const RatedMove& rated) {
        return std::pair(tactic.chances.best().chance - rated.chance > excusableLoss,
                         position.after(rated.move).leadOf(position.mover));
    };
    return std::ranges::max(tactic.chances.ranking(), {}, temptation).move;
}

bool hasAClearAnswer(const Tactic& tactic) {
    const auto& ranking = tactic.chances.ranking();
    const std::size_t right = tactic.rightAnswers();
    const bool resistsGuessing = 4 * right <= ranking.size();
    return resistsGuessing && tactic.costOf(ranking.at(right).move) >= clearlyWrong &&
           !tactic.isSolvedBy(tactic.decoy);
}

/// It spares most of the full looks that would find a glance mistaken.
Steps<bool> standsOutOnACloserLook(const Tactic& tactic) {
    return [tactic = tactic, best = std::optional<Chance>()]() mutable -> std::optional<bool> {
        const RowMove bestOfTheWrong = tactic.chances.ranking().at(tactic.rightAnswers()).move;
        if (best)
            return *best - chanceAfterReplies(tactic.position, bestOfTheWrong) >= clearlyWrong;
        best = chanceAfterReplies(tactic.position, tactic.solution());
        return std::nullopt;
    };
}

/// Where the most points are right, there must be a real rival to them.
bool isTempting(const Tactic& tactic) {
    const RowPosition& position = tactic.position;
    const int decoy = effectOf(position, tactic.decoy).gain();
    const int solution = effectOf(position, tactic.solution()).gain();
    return gemsIn(position) >= fewestGems && 2 * decoy >= solution;
}

bool hasAPlainReason(const Tactic& tactic) {
    return tactic.reasonFor(tactic.solution()).kind != ReasonKind::NoSingleCause;
}

/// A glance costs a thousandth of a full look, and rules out most positions.
class TacticSearch {
public:
    TacticSearch(Seed seed, const TacticWish& wish, std::vector<PlayedMove> ownMoves)
        : wish_(wish), ownMoves_(std::move(ownMoves)), selfPlay_(seed, wish.rules) {}

    std::optional<Tactic> operator()() {
        if (fullLook_) return lookInFull();
        candidate_ ? lookCloser() : seekCandidate();
        return std::nullopt;
    }

private:
    void seekCandidate() {
        for (int glance = 0; glance < glancesInAStep && !candidate_; ++glance) {
            if (Tactic tactic = nextAtAGlance(); suitsTheWish(tactic))
                candidate_ = std::move(tactic);
        }
        if (candidate_) closerLook_ = standsOutOnACloserLook(*candidate_);
    }

    void lookCloser() {
        const std::optional<bool> standsOut = closerLook_();
        if (!standsOut) return;
        if (*standsOut) {
            fullLook_ = MoveChances::inFull(candidate_->position);
        } else {
            candidate_.reset();
        }
    }

    Tactic nextAtAGlance() {
        if (ownMovesSeen_ < ownMoves_.size()) {
            const auto [position, move] = fromSeatOne(ownMoves_[ownMovesSeen_++]);
            return {position, MoveChances::atAGlance(position), move, true};
        }
        ++glances_;
        auto [position, chances] = selfPlay_.next();
        Tactic tactic{std::move(position), std::move(chances), {}};
        tactic.decoy = mostTemptingIn(tactic);
        return tactic;
    }

    [[nodiscard]] bool suitsTheWish(const Tactic& tactic) const {
        const auto isRight = [&tactic](RowMove move) { return tactic.isSolvedBy(move); };
        // A player has too few mistakes to choose among them by every rule.
        const RulesOfThumb rules = tactic.isOwnMistake ? RulesOfThumb::Basic : RulesOfThumb::All;
        if (!hasAClearAnswer(tactic) || !fitsTheme(tactic.position, isRight, wish_.theme, rules))
            return false;
        const bool isOfTheLevel =
            std::abs(tactic.level() - wish_.level) <= glances_ / glancesOfPatience;
        return (tactic.isOwnMistake || (isTempting(tactic) && isOfTheLevel)) &&
               hasAPlainReason(tactic);
    }

    /// The move that led at a glance must still be right, so that Expert's is too.
    std::optional<Tactic> lookInFull() {
        std::optional<MoveChances> chances = fullLook_();
        if (!chances) return std::nullopt;
        fullLook_ = nullptr;
        Tactic tactic = *std::exchange(candidate_, std::nullopt);
        const RowMove atAGlance = tactic.solution();
        tactic.chances = std::move(*chances);
        if (!tactic.isOwnMistake) tactic.decoy = mostTemptingIn(tactic);
        const bool isGood = tactic.isSolvedBy(atAGlance) && suitsTheWish(tactic);
        return isGood ? std::optional(std::move(tactic)) : std::nullopt;
    }

    TacticWish wish_;
    std::vector<PlayedMove> ownMoves_;
    std::size_t ownMovesSeen_ = 0;
    SelfPlay selfPlay_;
    int glances_ = 0; ///< At self-play.
    std::optional<Tactic> candidate_;
    // At the candidate, one after the other.
    Steps<bool> closerLook_;
    Steps<MoveChances> fullLook_;
};

} // namespace

Steps<Tactic> tacticInSteps(Seed seed, const TacticWish& wish, std::vector<PlayedMove> ownMoves) {
    return TacticSearch(seed, wish, std::move(ownMoves));
}

} // namespace gemline
