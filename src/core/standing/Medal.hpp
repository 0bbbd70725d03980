#pragma once

#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

/// From the least.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

constexpr auto namesOf(Medal /*tag*/) {
    using enum Medal;
    return std::to_array<Named<Medal>>(
        {{None, "none"}, {Bronze, "bronze"}, {Silver, "silver"}, {Gold, "gold"}});
}

/// Gold is par itself.
std::int64_t scoreForMedal(Medal medal, std::int64_t par);
Medal medalFor(std::int64_t score, std::int64_t par);
/// Par is the hint's own score, so an assisted game earns silver at most.
Medal medalFor(std::int64_t score, std::int64_t par, bool isAssisted);

} // namespace gemline
