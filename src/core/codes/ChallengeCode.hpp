#pragma once

#include "core/codes/Code.hpp"
#include "core/grid/session/GridSession.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace gemline {

/// Why a game makes no challenge.
enum class ChallengeRefusal : std::uint8_t { Unfinished, NoMoves, TooLong };

/// A sentence for a terminal.
std::string_view describe(ChallengeRefusal refusal);

/// The name must pass isValidName().
std::variant<std::string, ChallengeRefusal> challengeCodeOf(const GridSession& finished,
                                                            std::string_view name);

/// The game to play, at its start, with the sender's replayed. @throws CodeError
GridSession openChallenge(const Code& code);

} // namespace gemline
