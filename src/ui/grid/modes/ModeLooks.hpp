#pragma once

#include "ui/draw/Worlds.hpp"
#include "ui/shell/Destination.hpp"

#include <span>

namespace gemline::ui {

/// All that the window knows of a mode beyond its rules.
struct ModeLook {
    Mode mode;
    Message blurb;
    std::string_view world{}; ///< Empty if it travels, or each board names its own.
    int gemsAWorld = 0;       ///< For one that travels without stages.
    /// The screen that picks its board, if it has one. It opens near `last`, which may be null.
    Destination (*chooser)(const GridSession* last) = nullptr;
    Message chooserName{};        ///< For a button of the results, if that leads there.
    std::optional<Mode> partOf{}; ///< If so, it has no card of its own.
    int levelsFirst =
        0; ///< Until so many of the Journey are won, it is only named, unless it is played.

    [[nodiscard]] std::string picture() const {
        return "card_" + std::string(nameOf(partOf.value_or(mode)));
    }
};

/// In the order of their cards.
std::span<const ModeLook> modeLooks();
const ModeLook& lookOf(Mode mode);

inline constexpr int stopsAMap = 10;

const World& worldOf(const LevelCard& level);
/// Where a game is played, once it has come this far.
const World& worldOf(const GridSession& game, const Progress& progress);

/// The player's remembered choices, for a new game of this mode.
GridSetup setupFor(Mode mode, GridSetup choices, std::optional<Seed> seed);

} // namespace gemline::ui
