#pragma once

// Catch2 3 or 2.
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "core/util/Range.hpp"

#include <string>

namespace gemline::test {

/// A matcher for text that holds `part`.
inline auto says(const std::string& part) {
#if __has_include(<catch2/catch_test_macros.hpp>)
    return Catch::Matchers::ContainsSubstring(part);
#else
    return Catch::Matchers::Contains(part);
#endif
}

inline void checkWithin(double value, Range<double> range) {
    CHECK(value >= range.least);
    CHECK(value <= range.most);
}

} // namespace gemline::test
