#pragma once

#include <cstdint>
#include <string>

// Numbers as the current language writes them.

namespace gemline {

/// "12,345", or "−20" with a true minus sign.
std::string grouped(std::int64_t number);

/// "+20" or "−20".
std::string withSign(std::int64_t number);

/// "62%".
std::string percentage(int percent);

/// "62%", of a chance from 0 to 1. Only a certainty is 0% or 100%: what would round to those is
/// "<1%" or ">99%".
std::string asPercent(double chance);

/// "3 / 30".
std::string outOf(std::int64_t part, std::int64_t whole);

} // namespace gemline
