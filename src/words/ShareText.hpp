#pragma once

#include "core/codes/ChallengeCode.hpp"
#include "core/standing/DailyStanding.hpp"

#include <string>

namespace gemline {

/// A day's result in a few lines, to send to a friend. The day must have been played.
std::string shareText(const DailyStanding& daily, Date day);

std::string reasonFor(ChallengeRefusal refusal);

} // namespace gemline
