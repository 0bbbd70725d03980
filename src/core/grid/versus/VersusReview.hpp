#pragma once

#include "core/game/History.hpp"
#include "core/grid/versus/SureGain.hpp"
#include "core/util/Steps.hpp"

#include <optional>
#include <vector>

namespace gemline {

/// A move's points, averaged over imagined futures, so that the gems that came play no part.
struct RatedSwap {
    Swap swap{};
    SureGain sure{};
    double own = 0;   ///< In the rest of the mover's turn.
    double reply = 0; ///< In the other player's next.

    [[nodiscard]] double net() const { return own - reply; }
};

/// Every legal move, the best first; one is rated in each step. The game must not be over.
Steps<std::vector<RatedSwap>> rankingInSteps(const VersusPosition& position);

/// Of a legal move, told from either gem.
std::size_t rankOf(const std::vector<RatedSwap>& ranking, Swap swap);

/// The best of those, so that a hint and the review agree. The game must not be over.
Steps<RatedSwap> adviceInSteps(const VersusPosition& position);

struct SwapVerdict {
    Seat mover = Seat::One;
    std::vector<RatedSwap> ranking;
    std::size_t rank = 0; ///< Of the move that was played, from 0.
    int points = 0;       ///< That it really scored.
    int leadAfter = 0;    ///< The first seat's.

    [[nodiscard]] const RatedSwap& best() const { return ranking.front(); }
    [[nodiscard]] const RatedSwap& played() const { return ranking.at(rank); }
    /// In points.
    [[nodiscard]] double cost() const { return best().net() - played().net(); }
    /// Of the move with this rank. A smaller cost is within the error of the averages.
    [[nodiscard]] bool isAsGoodAsBest(std::size_t any) const {
        return best().net() - ranking.at(any).net() < 2.5;
    }
    [[nodiscard]] bool isMistake() const { return cost() >= 6; }
};

/// The verdicts on the moves that stand, in order.
using VersusReview = std::vector<SwapVerdict>;

Steps<VersusReview> reviewInSteps(const History<VersusPosition>& history);

/// Every mistake of this seat, the costliest first.
std::vector<std::size_t> mistakesBy(const VersusReview& review, Seat seat);

/// From 0 to 100, by the average cost of this seat's moves. Empty if it made too few.
std::optional<int> accuracyOf(const VersusReview& review, Seat seat);

} // namespace gemline
