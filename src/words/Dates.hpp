#pragma once

#include "core/system/Date.hpp"

#include <chrono>
#include <string>

// The calendar as the current language writes it.

namespace gemline {

/// "March 2024".
std::string wordsFor(std::chrono::year_month month);

/// "15 March".
std::string dayAndMonth(Date day);

/// "15/03/2024".
std::string shortDate(Date day);

/// "Today", "Yesterday", or else the short date.
std::string recentDate(Date day);

/// "Mon".
std::string shortNameOf(std::chrono::weekday day);

std::chrono::weekday firstDayOfWeek();

} // namespace gemline
