#pragma once

#include "ui/draw/Surface.hpp"

namespace gemline::ui::theme {

inline constexpr Colour night{0x121028};
inline constexpr Colour well{0x0c0a1e};
inline constexpr Paint card{{0x262150}, {0x1e1a42}};
inline constexpr Colour edge{0x3b3570};
inline constexpr Colour white{0xf6f4ff};
inline constexpr Colour muted{0xb0aad6};
inline constexpr Colour gold{0xffd166};
inline constexpr Colour good{0x72e8a5};
inline constexpr Colour bad{0xff8391};
inline constexpr Colour focus{0x8fe3ff};

inline constexpr TextStyle small{13, muted};
inline constexpr TextStyle body{15, white};
inline constexpr TextStyle strong{15, white, true};
inline constexpr TextStyle large{20, white, true};
inline constexpr TextStyle title{30, white, true};
inline constexpr TextStyle logo{58, white, true};

inline constexpr float margin = 16;
inline constexpr float gap = 8;
inline constexpr float radius = 10;
inline constexpr float controlHeight = 38;

} // namespace gemline::ui::theme
