#pragma once

#include "core/save/Records.hpp"
#include "core/standing/Medal.hpp"

#include <map>
#include <set>

namespace gemline {

/// What the records say of the Daily. A day's first finished attempt is the one that counts.
class DailyStanding {
public:
    explicit DailyStanding(const Records& records);

    /// Null if that day has not been played.
    [[nodiscard]] const ScoreRecord* attemptOn(Date day) const;
    [[nodiscard]] Medal medalOn(Date day) const;
    [[nodiscard]] const std::map<Date, ScoreRecord>& attempts() const { return attempts_; }

    /// Days in a row up to `today`, or up to yesterday while today is still to play.
    [[nodiscard]] int streak(Date today) const;
    [[nodiscard]] int longestStreak() const;

    /// A few lines to paste to a friend. The day must have been played.
    [[nodiscard]] std::string shareText(Date day) const;

private:
    [[nodiscard]] int streakEndingOn(Date day) const;

    std::map<Date, ScoreRecord> attempts_;
    std::set<Date> daysKept_; ///< Those played on time. Any other day wins only a medal.
};

/// The pars that records of 1.0.0 lack, by day. Each takes a few tenths of a second.
std::map<Seed, std::int64_t> missingPars(const Records& records);
bool lacksPar(const ScoreRecord& record);

} // namespace gemline
