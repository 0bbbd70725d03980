#pragma once

#include "support/Games.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

inline Session sampleToShare() {
    return newSession(RowSetup{.seed = 1});
}

inline Session sampleFromAFriend() {
    return newSession(RowSetup{.seed = 1});
}

/// A part of the Tour.
inline void tourOfCodes(Tester& /*tester*/,
                        const std::function<void(const std::string&)>& /*stopAt*/) {}

} // namespace gemline::test
