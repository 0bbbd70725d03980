#pragma once

#include "core/row/coach/Review.hpp"

#include "MoveFacts.hpp"

#include <optional>
#include <vector>

namespace gemline::test {

/// A game from its start, recomputed move by move. Seat one moves first.
using GameFacts = std::vector<MoveFacts>;

/// The summary in words, and each player's accuracy, mistakes and lucky gems.
void checkSummary(Claims& claims, const Review& review, const GameFacts& game,
                  std::optional<Seat> resigned);

} // namespace gemline::test
