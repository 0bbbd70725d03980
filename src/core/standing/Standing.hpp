#pragma once

#include "core/grid/session/GeneratedLevels.hpp"
#include "core/standing/DailyStanding.hpp"
#include "core/standing/DuelStanding.hpp"
#include "core/standing/HighScores.hpp"
#include "core/standing/JourneyStanding.hpp"
#include "core/standing/Statistics.hpp"

namespace gemline {

/// All that the records add up to. It takes in each entry once, so no question that a screen asks
/// of it costs more for a longer history.
class Standing {
public:
    Standing() = default;
    explicit Standing(const Records& records) { catchUp(records); }

    /// Takes in what has been added to the records since the last call.
    void catchUp(const Records& records);

    [[nodiscard]] const DailyStanding& daily() const { return daily_; }
    [[nodiscard]] const JourneyStanding& journey() const { return journey_; }
    [[nodiscard]] const LevelStanding& expedition() const { return expedition_; }
    /// The Journey's and the Expedition's.
    [[nodiscard]] int stars() const { return journey_.stars() + expedition_.stars(); }
    /// For a mode whose levels are numbered.
    [[nodiscard]] const LevelStanding& levelsOf(Mode mode) const {
        return rulesOf(mode).source == BoardSource::Trail ? expedition_ : journey_;
    }
    [[nodiscard]] const HighScores& highScores() const { return highScores_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    [[nodiscard]] const DuelStanding& duels() const { return duels_; }

private:
    void add(const ScoreRecord& game);

    DailyStanding daily_;
    JourneyStanding journey_;
    LevelStanding expedition_{[] { return expeditionNumbers.most; }};
    HighScores highScores_;
    Statistics statistics_;
    DuelStanding duels_;
    std::size_t scoresSeen_ = 0;
    std::size_t duelsSeen_ = 0;
};

} // namespace gemline
