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

} // namespace gemline
