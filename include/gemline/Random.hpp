#pragma once

#include <cstdint>

namespace gemline {

/// SplitMix64. The standard distributions differ between libraries; this generator gives the
/// same numbers everywhere, so that a seed names one game.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// A number from 0 to `bound - 1`, for one call of next(). `bound` must be positive.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// `Random(state())` goes on exactly as this generator would.
    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

} // namespace gemline
