#pragma once

#include "core/codes/CodeBody.hpp"
#include "core/grid/session/Challenge.hpp"

// What a challenge's code holds: the rules, the board and the generator themselves, and not a seed
// or a level's number, whose meaning a later release may change.
namespace gemline {

/// Whether its moves and its words are few enough to be written at all.
bool fitsABody(const SentChallenge& challenge);

/// The oldest kind that holds all of it, so that as many releases as can will open it.
CodeKind codeKindFor(const SentChallenge& challenge);

/// As that kind.
void writeChallenge(CodeWriter& writer, const SentChallenge& challenge);

/// @throws CodeError, or std::logic_error for a cell or a goal that is none.
SentChallenge readChallenge(CodeReader& reader, CodeKind kind);

} // namespace gemline
