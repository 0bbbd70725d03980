#pragma once

#include "core/save/Records.hpp"
#include "core/standing/Medal.hpp"

#include <map>
#include <set>

namespace gemline {

/// What the records say of the Daily. A day's first attempt that ended is the one that counts.
/// Of the first attempts of several profiles, the one with the best medal does.
class DailyStanding {
public:
    DailyStanding() = default;
    explicit DailyStanding(const Records& records);

    /// It passes over a score of any other mode.
    void add(const ScoreRecord& record);

    /// Null if that day has not been played.
    [[nodiscard]] const ScoreRecord* attemptOn(Date day) const;
    [[nodiscard]] const std::map<Date, ScoreRecord>& attempts() const { return attempts_; }
    [[nodiscard]] Medal medalOn(Date day) const;
    /// Whether any try at it was played to its end.
    [[nodiscard]] bool isFinished(Date day) const { return daysFinished_.contains(day); }
    [[nodiscard]] int daysFinished() const { return static_cast<int>(daysFinished_.size()); }
    [[nodiscard]] int golds() const { return golds_; }

    /// The most that the day's level has earned.
    [[nodiscard]] int starsOn(Date day) const;
    [[nodiscard]] int levelsWon() const { return static_cast<int>(stars_.size()); }

    /// Either the board or the level keeps the streak.
    /// Days in a row up to `today`, or up to yesterday while today is still to finish.
    [[nodiscard]] int streak(Date today) const;
    [[nodiscard]] int streakEndingOn(Date day) const;
    [[nodiscard]] int longestStreak() const { return longestStreak_; }
    [[nodiscard]] bool isInStreak(Date day) const { return streakEndingOn(day) > 0; }

    /// 1.0.0 did not record par, without which a day has no medal.
    [[nodiscard]] const std::set<Date>& daysLackingPar() const { return daysLackingPar_; }

private:
    void addAttempt(Date day, const ScoreRecord& record);
    void addToStreaks(Date day);

    std::map<Date, ScoreRecord> attempts_;
    std::map<Date, int> stars_;
    std::set<Date> daysFinished_;
    std::set<Date> daysLackingPar_;
    std::map<Date, Date> streaks_; ///< The first day of each, by its last.
    int longestStreak_ = 0;
    int golds_ = 0;
};

} // namespace gemline
