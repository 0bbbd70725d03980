#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace gemline::fuzz {

/// Each fuzzer defines this. An exception that escapes it is a finding.
void fuzzOneInput(std::string_view text);

inline void require(bool holds) {
    if (!holds) std::abort();
}

} // namespace gemline::fuzz

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gemline::fuzz::fuzzOneInput({reinterpret_cast<const char*>(data), size});
    return 0;
}
