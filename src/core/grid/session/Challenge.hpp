#pragma once

#include "core/grid/session/GridSession.hpp"

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Playing a friend's board and gems, to beat their result.
namespace gemline {

/// What a challenge's summary has for a mode, so that it is kept beside the player's own games.
inline constexpr std::string_view challengeModeName = "challenge";

/// What a code or a save says of the game to beat, besides its start. It holds no score.
struct SentGame {
    std::string sender;
    GameId id = 0;
    std::vector<Swap> moves;
    bool isAssisted = false;
    bool ranOutOfTime = false;
};

/// All that a friend is sent.
struct SentChallenge {
    GridDetails details;
    GridGame start;
    SentGame game;
    std::optional<SentGame> answered{}; ///< The challenge that this game was played against.
};

/// If only its player could have ended the game when they did, the friend has as many moves as
/// they made.
SentChallenge sentChallengeOf(const GridSession& finished, std::string sender);
SentGame sentGameOf(const Challenge& challenge);

// Both throw std::invalid_argument if one of the sender's moves is not legal.
Challenge replayChallenge(const SentChallenge& sent);
/// The game that answers it, at its start. The same challenge always gives the same id.
GridSession sessionAgainst(const SentChallenge& sent);

/// The same, for the player whose own challenge it answers: their game, with both results.
/// Empty if it answers none.
std::optional<GridSession> comparisonOf(const GridSession& challenge);

/// Of two games on one board; the greater is the better. A win comes before points, and in a
/// puzzle fewer gems left, then a shorter solution.
std::strong_ordering compareResults(const GridSession& one, const GridSession& other);

} // namespace gemline
