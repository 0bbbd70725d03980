#pragma once

#include "core/standing/Standing.hpp"
#include "ui/draw/Worlds.hpp"

#include <optional>

namespace gemline::ui {

/// The Journey or the Expedition, as a map shows it: pages of ten stops, each in one world.
class Trail {
public:
    explicit Trail(Mode mode) : mode_(mode) {}

    static int pageOf(int level);
    static Range<int> levelsOn(int page);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] bool isEndless() const { return rulesOf(mode_).generatesLevels(); }
    [[nodiscard]] const World& worldAt(int level) const;
    [[nodiscard]] bool isHard(int level) const;

    /// As fractions of the map's sides.
    [[nodiscard]] Point placeOf(int level) const;
    /// Where the rival waits: near the page's last stop, and clear of all of them.
    [[nodiscard]] Point placeOfRival(int page) const;

private:
    Mode mode_;
};

inline constexpr float mapAspect = 16.F / 9;

} // namespace gemline::ui
