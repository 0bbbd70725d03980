#pragma once

#include "core/grid/board/Colours.hpp"
#include "core/grid/rules/Goal.hpp"

#include <array>

namespace gemline {

/// With fewer, a cell may have no colour that avoids a match.
inline constexpr int fewestColours = 4;
inline constexpr int mostColours = static_cast<int>(gemLetters.size());

struct Scoring {
    int gem = 10;
    PerSpecial forMaking{.flame = 40, .star = 80, .prism = 150, .nova = 300};
    int terrain = 40;    ///< For each hit, and each relic brought down.
    int spareMove = 300; ///< For each that is left when a level is won.
    bool operator==(const Scoring&) const = default;
};

/// Classic's bar, which cleared gems fill. A player knows its stages as "Level 3".
struct StageBar {
    int firstGems = 0; ///< Gems that fill the first stage's bar; 0 for a game without a bar.
    int stepGems = 0;  ///< How many more each later bar takes.
    /// A turn that would leave no move has its new gems drawn again, up to this many times less
    /// `redrawsLost` for each stage gained. Early stages are safe; later ones are not.
    int redraws = 0;
    int redrawsLost = 0;

    bool operator==(const StageBar&) const = default;
};

struct TimeLimit {
    int startSeconds = 0;      ///< 0 for a game without a clock.
    int bonusLimitPerMove = 0; ///< In seconds.
    /// Without this a quick player on an easy board would never finish.
    int bonusLimitPerGame = 0;

    bool operator==(const TimeLimit&) const = default;
};

/// The Mine's shaft. Its score is its depth.
struct Digging {
    int line = 0; ///< The board descends once this many rows at its top hold no block. 0 for none.
    int rowsADescent = 0;
    int metresARow = 0;
    int movesADescent = 0;
    int movesATreasure = 0;
    int treasurePercent = 0; ///< Of new cells.
    /// Of new cells, so many more in a thousand are stone for each row of depth, and half as many
    /// more are hard stone.
    int hardening = 0;

    [[nodiscard]] constexpr bool isOn() const { return line > 0; }
    bool operator==(const Digging&) const = default;
};

/// The scores that earn a level's second and third star. Winning earns the first.
struct StarScores {
    static constexpr int most = 100'000'000;

    int two = 0;
    int three = 0;

    /// A level without them is simply won.
    [[nodiscard]] bool areSet() const { return three > 0; }
    bool operator==(const StarScores&) const = default;
};

/// A mode as numbers. Saves store these, so retuning a mode leaves old games whole.
/// The defaults are the plain game in seven colours.
struct GridRules {
    int colours = mostColours;
    bool specials = false;
    bool combos = false; ///< Whether two specials may be swapped, for more than their two blasts.
    /// Whether two specials side by side save a board from being shuffled. Until version 3 of the
    /// save they did so only in a level.
    bool comboIsAMove = false;
    /// Whether the specials that are left go off when time is up or a level is won.
    bool finale = false;
    bool refill = true;
    bool reshuffle = false; ///< Whether a board with no move is shuffled, or ends the game.
    int moveLimit = 0;      ///< 0 for none.
    /// After this many waves new gems wait until the board is still, so every cascade ends.
    int refilledWaves = 20;
    Scoring scoring{};
    StageBar stageBar{};
    TimeLimit time{};
    Goals goals{};
    StarScores stars{};
    ColourOrder colourOrder = usualColourOrder;
    Digging digging{};

    /// Whether a move is worth the work that it does, rather than its points.
    [[nodiscard]] bool hasWorkToDo() const { return !goals.empty() || digging.isOn(); }
    [[nodiscard]] Colours coloursInPlay() const { return {colours, colourOrder}; }

    bool operator==(const GridRules&) const = default;
};

} // namespace gemline
