#pragma once

#include "core/grid/session/Journey.hpp"
#include "core/standing/LevelStanding.hpp"

namespace gemline {

/// How far the records say that the player has come on the Journey.
class JourneyStanding : public LevelStanding {
public:
    JourneyStanding() : LevelStanding(journeyLength) {}

    /// It passes over a score that is no win of the Journey's.
    void add(const ScoreRecord& record) {
        const Variant& variant = record.variant;
        if (!variant.ownBoard && rulesOf(variant.mode).recording == Recording::JourneyStars)
            LevelStanding::add(journeyNumberOf(variant.level), record);
    }
};

} // namespace gemline
