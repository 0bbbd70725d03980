#pragma once

#include "ui/draw/Surface.hpp"

namespace gemline::ui::theme {

inline constexpr Colour night{0x121028};

inline constexpr Colour white{0xf6f4ff};
inline constexpr Colour muted{0xcbc8e2};
inline constexpr Colour gold{0xffd166};
inline constexpr Colour good{0x72e8a5};
inline constexpr Colour bad{0xff8391};
inline constexpr Colour focus{0x8fe3ff};

inline constexpr Colour pure{0xffffff}; ///< As a tint it changes nothing.
inline constexpr Colour black{0x000000};
inline constexpr Colour shadow{0x08061a};
inline constexpr Colour parchment{0xfdf1dc};
inline constexpr Colour stone{0xb9a896};
inline constexpr Colour soil{0x9a6a42};
inline constexpr Colour moss{0x7fcf4a};

// The faces of controls.

inline constexpr Paint primary{{0xffe490}, {0xf2a52e}};
inline constexpr Paint chosen{{0xe9e4ff}, {0xc4baf7}};

// Light.
inline constexpr Colour fire{0xff8a2a};
inline constexpr Colour starlight{0xbfe4ff};
inline constexpr Colour novaLight{0xb57bff};
inline constexpr Colour wildLight{0xd9a8ff};

inline constexpr Colour seatOne{0x6fd6ff};
inline constexpr Colour seatTwo{0xff9cc6};

/// By a portal's number, from 1.
inline constexpr auto portals =
    std::to_array<Colour>({{0x6ff0ff}, {0xff7de0}, {0xffc24d}, {0xb5ff66}});

/// By a gem's letter.
inline constexpr auto gems = std::to_array<Entry<char, Colour>>({{'r', {0xff4d5e}},
                                                                 {'g', {0x3ddc6b}},
                                                                 {'b', {0x4d9bff}},
                                                                 {'y', {0xffdd45}},
                                                                 {'o', {0xff9a2e}},
                                                                 {'p', {0xc264ff}},
                                                                 {'w', {0xdde8ff}}});

inline constexpr TextStyle small{13, muted};
inline constexpr TextStyle body{15, white};
inline constexpr TextStyle strong{15, white, Face::Bold};
inline constexpr TextStyle large{20, white, Face::Bold};
inline constexpr TextStyle figure{24, white, Face::Display, Align::Left, true};
inline constexpr TextStyle title{36, white, Face::Display, Align::Left, true};
inline constexpr TextStyle headline{56, gold, Face::Display, Align::Left, true};

inline constexpr float smallestText = 12;

// Spacing, from within a control to between the parts of a page.
inline constexpr float tight = 4;
inline constexpr float gap = 8;
inline constexpr float loose = 12;
inline constexpr float margin = 16;

inline constexpr float radius = 10;
/// The least width and height of a control, which a finger needs.
inline constexpr float controlSize = 44;

// The sides of pictures.
inline constexpr float glyphSize = 21;
inline constexpr float iconSize = 44;
inline constexpr float portraitSize = 96;

} // namespace gemline::ui::theme
