#pragma once

#include "core/grid/board/Cell.hpp"
#include "core/grid/session/Modes.hpp"
#include "core/util/Entropy.hpp"

#include <string>

namespace gemline {

/// What two games must share for their scores to be compared. The defaults are standard Classic.
struct Variant {
    Mode mode = Mode::Classic;
    BoardSize size{8, 8};
    int colours = mostColours;
    bool specials = true;
    bool plain = false;
    bool ownBoard = false;
    Seed day = 0;        ///< The seed of a dated mode; otherwise 0.
    std::string level{}; ///< The name of a Journey's level, or an own board's fingerprint.

    auto operator<=>(const Variant&) const = default;
};

} // namespace gemline
