#pragma once

#include "core/save/Settings.hpp"
#include "core/util/Text.hpp"

#include <string>
#include <utility>

// What the player is called in the codes that they send.
namespace gemline {

/// It may be empty.
inline std::string ownName(const Settings& settings) {
    return printable(settings.row.players[Seat::One].name);
}

inline void setOwnName(Settings& settings, std::string name) {
    settings.row.players[Seat::One].name = std::move(name);
}

} // namespace gemline
