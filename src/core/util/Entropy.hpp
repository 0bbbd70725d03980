#pragma once

#include <gemline/Random.hpp>

#include <cstdint>
#include <string_view>

namespace gemline {

using Seed = std::uint64_t;

/// This thread's unseeded generator, for whatever need not be repeatable.
Random& entropy();

/// A seed short enough to read out to a friend.
Seed shortSeed(Random random);
Seed freshSeed();

/// A generator that depends on `text` alone. Searches seed theirs from what a player can see,
/// which makes them repeatable and keeps them from the game's own generator.
Random randomFrom(std::string_view text);

/// A number that stands for a text. These are stored, so the way to it can never change.
using Fingerprint = std::uint64_t;

inline Fingerprint fingerprintOf(std::string_view text) {
    return randomFrom(text).next();
}

} // namespace gemline
