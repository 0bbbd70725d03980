#pragma once

#include <gemline/Random.hpp>

#include <iterator>

namespace gemline::generator {

/// The list must not be empty.
template <class List>
int anyIndexOf(const List& list, Random& random) {
    return random.below(static_cast<int>(std::size(list)));
}

/// The list must not be empty.
template <class List>
const auto& anyOf(const List& list, Random& random) {
    return list.begin()[anyIndexOf(list, random)];
}

inline bool oneIn(int chances, Random& random) {
    return random.below(chances) == 0;
}

} // namespace gemline::generator
