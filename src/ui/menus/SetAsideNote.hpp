#pragma once

#include <string_view>

namespace gemline::ui {

/// What both set-up screens say when an unfinished game is in the way.
inline constexpr std::string_view setAsideNote =
    "Your unfinished game will be set aside, not lost. Find it under Open.";

} // namespace gemline::ui
