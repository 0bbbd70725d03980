#include "core/grid/search/MissedMoves.hpp"

#include "core/grid/search/Hint.hpp"
#include "core/grid/search/MoveTrial.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gemline {
namespace {

// The best move is chosen in two rounds, and then judged in a third, so that the luck that made
// it look best does not count towards its lead.
enum Round : std::uint8_t { Heat, Final, Verdict };
constexpr std::array futuresOfRound{48, 192, 512};
constexpr std::size_t finalists = 4;
constexpr int mostMovesInAHeat = 96;

MoveTrial trialOf(Round round, const GridPosition& position, const std::vector<Swap>& moves) {
    return {position, moves, futuresOfRound.at(round), round};
}

/// A combination goes off where the gem arrives, so it is two moves.
std::vector<Swap> movesToTry(const GridPosition& position) {
    const SwapList legal = position.legalMoves();
    const int count = std::min(legal.size(), mostMovesInAHeat);
    std::vector<Swap> moves;
    for (int index = 0; index < count; ++index) {
        const Swap move = legal[index * legal.size() / count];
        moves.push_back(fromTheMatchingGem(position.board, move));
        if (joinsSpecials(position.board, move)) moves.push_back(move.reversed());
    }
    return moves;
}

class MissedMoveSearch {
public:
    explicit MissedMoveSearch(const History<GridPosition>& game)
        : game_(game.start()), moves_(game.moves()) {
        moves_.resize(game.played());
    }

    std::optional<std::vector<MissedMove>> operator()() {
        if (next_ == moves_.size()) return found_;
        if (!trial_) {
            begin(Heat, movesToTry(game_.position()));
        } else if (trial_->step()) {
            endRound();
        }
        return std::nullopt;
    }

private:
    void begin(Round round, const std::vector<Swap>& moves) {
        round_ = round;
        trial_ = trialOf(round, game_.position(), moves);
    }

    void endRound() {
        const Swap played = moves_[next_];
        if (round_ == Heat) return begin(Final, trial_->best(finalists));
        const Swap best = trial_->best(1).front();
        if (round_ == Final && best != played) return begin(Verdict, {best, played});
        if (const auto lead = round_ == Verdict ? trial_->clearLead(best, played) : std::nullopt)
            keepIfAmongGreatest(played, best, *lead);
        trial_.reset();
        game_.playUnrecorded(moves_[next_++]);
    }

    void keepIfAmongGreatest(Swap played, Swap best, std::int64_t lead) {
        const auto place =
            std::ranges::upper_bound(found_, lead, std::ranges::greater{}, &MissedMove::lead);
        if (std::cmp_equal(place - found_.begin(), mostMissedMoves)) return;
        const GridPosition& position = game_.position();
        found_.insert(place, {position, played, best, lead, advantageOf(best, played, position)});
        if (found_.size() > mostMissedMoves) found_.pop_back();
    }

    GridGame game_;
    std::vector<Swap> moves_;
    std::size_t next_ = 0;
    Round round_ = Heat;
    std::optional<MoveTrial> trial_;
    std::vector<MissedMove> found_;
};

Retry verdictOn(Swap tried, const MissedMove& missed, const MoveTrial& trial) {
    const bool isTurnedRound =
        tried == missed.played.reversed() && !joinsSpecials(missed.position.board, tried);
    if (tried == missed.played || isTurnedRound) return Retry::SameAgain;
    if (!trial.clearLead(tried, missed.played))
        return trial.clearLead(missed.played, tried) ? Retry::Worse : Retry::NoBetter;
    return trial.clearLead(missed.best, tried) ? Retry::Better : Retry::AsGoodAsBest;
}

} // namespace

Steps<std::vector<MissedMove>> missedMovesInSteps(const History<GridPosition>& game) {
    return MissedMoveSearch(game);
}

Steps<Retry> retryInSteps(const MissedMove& missed, Swap tried) {
    return
        [missed, tried,
         trial = trialOf(Verdict, missed.position,
                         {tried, missed.best, missed.played})]() mutable -> std::optional<Retry> {
            if (!trial.step()) return std::nullopt;
            return verdictOn(tried, missed, trial);
        };
}

} // namespace gemline
