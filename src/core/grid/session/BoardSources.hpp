#pragma once

#include "core/grid/session/GridSession.hpp"
#include "core/util/Steps.hpp"

// How a game of Gem Grid begins, from each BoardSource.
namespace gemline {

/// A dated mode's takes a few tenths of a second, to work out par.
GridSession newSession(const GridSetup& setup);
Steps<GridSession> newSessionInSteps(const GridSetup& setup);

/// On the level that levelInSteps() has made for this set-up.
GridSession sessionOnGenerated(const Level& level, const GridSetup& setup);

/// All that bears on a score, and nothing that an author may reword.
Fingerprint contentOf(const Level& level);

/// On a level that is not the Journey's own, whatever its name.
GridSession sessionOnLevel(const Level& level, std::optional<Seed> seed);

/// Another try at the same level, puzzle, day or challenge, or else a new game with the same
/// choices. @throws FileError if the level's file, which is read again, no longer plays.
GridSession anotherLike(const GridSession& session);
Steps<GridSession> anotherInSteps(const GridSession& session);

/// A board as it was loaded, and how it came to rest.
struct Settling {
    Board loaded;
    GridTurn turn;
};

struct SettledGame {
    GridSession session;
    Settling settling;
};

/// Refills use as many colours as the board needs. The mode must deal its boards.
/// @throws std::out_of_range if the board is too large to play.
SettledGame sessionOnBoard(const Grid& grid, GridSetup setup);

/// What a game that is dealt with these choices would be ranked among.
Variant variantFor(const GridSetup& setup);

/// The choices for another game like this one.
GridSetup setupLike(const GridSession& session);

} // namespace gemline
