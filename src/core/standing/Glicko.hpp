#pragma once

#include <span>

// The Glicko-2 system, as in Mark Glickman's "Example of the Glicko-2 system".
namespace gemline {

struct GlickoRating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;

    /// The true strength is within this of the value, 19 times in 20.
    [[nodiscard]] double doubt() const { return 2 * deviation; }
    bool operator==(const GlickoRating&) const = default;
};

struct RatedResult {
    GlickoRating opponent;
    double score = 0; ///< 1 for a win, a half for a tie.
};

/// The rating after one period, which must have a result.
GlickoRating ratingAfter(GlickoRating before, std::span<const RatedResult> period);

} // namespace gemline
