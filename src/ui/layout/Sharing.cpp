#include "ui/layout/Sharing.hpp"

#include <numeric>

namespace gemline::ui {
namespace {

template <class Length>
std::vector<float> lengthsOf(std::span<const Claim> claims, Length length) {
    std::vector<float> lengths(claims.size());
    std::ranges::transform(claims, lengths.begin(), length);
    return lengths;
}

template <class Length>
float sumOf(std::span<const Claim> claims, Length length) {
    return std::transform_reduce(claims.begin(), claims.end(), 0.F, std::plus(), length);
}

float leastOf(const Claim& claim) {
    return claim.extent.least;
}

float naturalOf(const Claim& claim) {
    return claim.extent.natural;
}

/// Each length rises with a level, which is raised until together they take `total`.
template <class LengthAt>
std::vector<float> filledTo(std::span<const Claim> claims, float total, LengthAt lengthAt) {
    constexpr int halvings = 24;
    Extent level{0, total};
    for (int step = 0; step < halvings; ++step) {
        const float middle = (level.least + level.natural) / 2;
        const float sum =
            sumOf(claims, [&](const Claim& claim) { return lengthAt(claim, middle); });
        (sum <= total ? level.least : level.natural) = middle;
    }
    return lengthsOf(claims, [&](const Claim& claim) { return lengthAt(claim, level.least); });
}

std::vector<float> grownTo(std::span<const Claim> claims, float total) {
    if (sumOf(claims, std::mem_fn(&Claim::growth)) == 0) return lengthsOf(claims, naturalOf);
    return filledTo(claims, total, [](const Claim& claim, float level) {
        return std::max(claim.extent.natural, std::min(level * claim.growth, claim.most));
    });
}

} // namespace

std::vector<float> shareWidth(std::span<const Claim> claims, float total) {
    total = std::max(total, 0.F);
    if (sumOf(claims, naturalOf) <= total) return grownTo(claims, total);
    // Even what cannot fit stays inside its row.
    if (const float least = sumOf(claims, leastOf); least > total)
        return lengthsOf(claims,
                         [&](const Claim& claim) { return claim.extent.least * total / least; });
    return filledTo(claims, total, [](const Claim& claim, float level) {
        return std::max(claim.extent.least, std::min(level, claim.extent.natural));
    });
}

std::vector<float> shareHeight(std::span<const Claim> claims, float total) {
    const float least = sumOf(claims, leastOf);
    const float natural = sumOf(claims, naturalOf);
    if (natural <= total) return grownTo(claims, total);
    const float share = total > least ? (total - least) / (natural - least) : 0;
    return lengthsOf(claims, [share](const Claim& claim) {
        return std::lerp(claim.extent.least, claim.extent.natural, share);
    });
}

} // namespace gemline::ui
