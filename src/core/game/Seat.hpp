#pragma once

#include "core/util/Names.hpp"

#include <array>
#include <cstdint>

namespace gemline {

enum class Seat : std::uint8_t { One, Two };

constexpr auto namesOf(Seat /*tag*/) {
    using enum Seat;
    return std::to_array<Named<Seat>>({{One, "1"}, {Two, "2"}});
}

inline constexpr std::array bothSeats{Seat::One, Seat::Two};

constexpr Seat other(Seat seat) {
    return seat == Seat::One ? Seat::Two : Seat::One;
}

/// One value for each seat.
template <class T>
struct PerSeat {
    std::array<T, 2> values;

    constexpr T& operator[](Seat seat) { return values[static_cast<std::size_t>(seat)]; }
    constexpr const T& operator[](Seat seat) const {
        return values[static_cast<std::size_t>(seat)];
    }
    bool operator==(const PerSeat&) const = default;
};

} // namespace gemline
