#pragma once

#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

/// A part of the Tour.
inline void tourOfProgress(Tester& /*tester*/,
                           const std::function<void(const std::string&)>& /*stopAt*/) {}

} // namespace gemline::test
