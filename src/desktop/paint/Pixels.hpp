#pragma once

#include "core/save/Settings.hpp"
#include "ui/draw/Geometry.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace gemline::desktop {

/// A picture in memory, four bytes a pixel. Its alpha is premultiplied, since with straight alpha
/// filtering would darken its edges. No OpenGL is involved, so any thread may make one.
struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    /// From assets/. @throws std::runtime_error
    static Pixels named(std::string_view name);

    [[nodiscard]] Pixels halved() const;
    /// Its middle, scaled to cover this size. It must be at least as large.
    [[nodiscard]] Pixels covering(WindowSize size) const;
    /// All outside this is clear, and need not be drawn.
    [[nodiscard]] ui::Rect inkedPart() const;
};

} // namespace gemline::desktop
