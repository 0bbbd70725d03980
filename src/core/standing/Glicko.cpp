#include "core/standing/Glicko.hpp"

#include <cmath>
#include <numbers>

namespace gemline {
namespace {

/// Rating points to one unit of the scale that the system works in.
constexpr double glickoScale = 400 / std::numbers::ln10;
/// The paper's tau: how fast the volatility may change.
constexpr double volatilityDrift = 0.5;
constexpr double volatilityTolerance = 0.000001;

constexpr double squareOf(double number) {
    return number * number;
}

/// What a period's results say by themselves: the paper's steps 3 and 4.
struct PeriodEvidence {
    double information = 0; ///< 1 / v.
    double surprise = 0;    ///< Delta / v.
};

PeriodEvidence evidenceIn(std::span<const RatedResult> period, double rating) {
    PeriodEvidence evidence;
    for (const auto& [opponent, score] : period) {
        const double weight =
            1 / std::sqrt(1 + 3 * squareOf(opponent.deviation / glickoScale / std::numbers::pi));
        const double expected =
            1 / (1 + std::exp(weight * (opponent.value - rating) / glickoScale));
        evidence.information += squareOf(weight) * expected * (1 - expected);
        evidence.surprise += weight * (score - expected);
    }
    return evidence;
}

/// By the Illinois algorithm. `function` must have opposite signs at `a` and `b`.
template <class Function>
double rootBetween(double a, double b, Function function) {
    double atA = function(a);
    double atB = function(b);
    while (std::abs(b - a) > volatilityTolerance) {
        const double c = a + (a - b) * atA / (atB - atA);
        const double atC = function(c);
        const bool hasCrossed = atC * atB <= 0;
        a = hasCrossed ? b : a;
        atA = hasCrossed ? atB : atA / 2;
        b = c;
        atB = atC;
    }
    return a;
}

/// Step 5.
double volatilityAfter(GlickoRating before, PeriodEvidence evidence) {
    const double variance = squareOf(before.deviation / glickoScale) + 1 / evidence.information;
    const double excess = squareOf(evidence.surprise / evidence.information) - variance;
    const double start = std::log(squareOf(before.volatility));
    const auto slope = [&](double x) {
        const double power = std::exp(x);
        return power * (excess - power) / (2 * squareOf(variance + power)) -
               (x - start) / squareOf(volatilityDrift);
    };
    double end = excess > 0 ? std::log(excess) : start - volatilityDrift;
    while (excess <= 0 && slope(end) < 0) end -= volatilityDrift;
    return std::exp(rootBetween(start, end, slope) / 2);
}

} // namespace

GlickoRating ratingAfter(GlickoRating before, std::span<const RatedResult> period) {
    const PeriodEvidence evidence = evidenceIn(period, before.value);
    const double volatility = volatilityAfter(before, evidence);
    const double drifted = squareOf(before.deviation / glickoScale) + squareOf(volatility);
    const double variance = 1 / (1 / drifted + evidence.information);
    return {.value = before.value + glickoScale * variance * evidence.surprise,
            .deviation = glickoScale * std::sqrt(variance),
            .volatility = volatility};
}

} // namespace gemline
