#pragma once

#include <algorithm>

namespace gemline {

/// The allowed values of a number, both ends included. Flags, forms and files share them.
template <class Number>
struct Range {
    Number least;
    Number most;

    [[nodiscard]] constexpr bool contains(Number value) const {
        return value >= least && value <= most;
    }
    [[nodiscard]] constexpr Number clamp(Number value) const {
        return std::clamp(value, least, most);
    }
};

} // namespace gemline
