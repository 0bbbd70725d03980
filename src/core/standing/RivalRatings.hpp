#pragma once

#include "core/duel/AnyDuel.hpp"
#include "core/standing/Glicko.hpp"

namespace gemline {

/// From assets/ratings.json; docs/rating.md says how they were measured.
GlickoRating ratingOf(Opponent rival, DuelKind kind);

/// The rival whom a player of this rating has the most even chance against.
Opponent rivalNearest(double rating, DuelKind kind);

} // namespace gemline
