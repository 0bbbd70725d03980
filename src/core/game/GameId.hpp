#pragma once

#include "core/util/Entropy.hpp"

#include <cstdint>

namespace gemline {

/// Follows one game through saves and undos, so that it is recorded once.
using GameId = std::uint64_t;

inline GameId freshGameId() {
    return entropy().next();
}

} // namespace gemline
