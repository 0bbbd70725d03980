#include "core/standing/DailyStanding.hpp"

#include "core/util/Range.hpp"

#include <algorithm>

namespace gemline {
namespace {

Medal medalOfTry(const ScoreRecord& attempt) {
    return medalFor(attempt.score, attempt.par, attempt.assisted);
}

bool countsInsteadOf(const ScoreRecord& attempt, const ScoreRecord& other) {
    if (attempt.stands != other.stands) return attempt.stands;
    // Records merged from another file come last, whenever they were made.
    return attempt.stands ? medalOfTry(attempt) > medalOfTry(other) : attempt.date < other.date;
}

} // namespace

DailyStanding::DailyStanding(const Records& records) {
    for (const ScoreRecord& record : records.scores) add(record);
}

void DailyStanding::add(const ScoreRecord& record) {
    const auto day = Date::fromNumber(record.variant.day);
    const Recording recording = rulesOf(record.variant.mode).recording;
    if (!day || (recording != Recording::DailyMedal && recording != Recording::DailyStars)) return;
    // The day after still counts, for a game that runs past midnight.
    if (!record.gaveUp && Range<Date>{*day, day->plusDays(1)}.contains(record.date))
        addToStreaks(*day);
    if (recording == Recording::DailyMedal) return addAttempt(*day, record);
    if (record.stars > 0) stars_[*day] = std::max(starsOn(*day), record.stars);
}

int DailyStanding::starsOn(Date day) const {
    const auto found = stars_.find(day);
    return found != stars_.end() ? found->second : 0;
}

void DailyStanding::addAttempt(Date day, const ScoreRecord& record) {
    if (record.par == 0) daysLackingPar_.insert(day);
    if (!record.gaveUp) daysFinished_.insert(day);
    if (const ScoreRecord* first = attemptOn(day);
        first != nullptr && !countsInsteadOf(record, *first))
        return;
    golds_ -= medalOn(day) == Medal::Gold ? 1 : 0;
    attempts_[day] = record;
    golds_ += medalOn(day) == Medal::Gold ? 1 : 0;
}

const ScoreRecord* DailyStanding::attemptOn(Date day) const {
    const auto found = attempts_.find(day);
    return found != attempts_.end() ? &found->second : nullptr;
}

Medal DailyStanding::medalOn(Date day) const {
    const ScoreRecord* attempt = attemptOn(day);
    return attempt != nullptr ? medalOfTry(*attempt) : Medal::None;
}

int DailyStanding::streak(Date today) const {
    return std::max(streakEndingOn(today), streakEndingOn(today.plusDays(-1)));
}

/// The day may join the streak before it to the one after.
void DailyStanding::addToStreaks(Date day) {
    if (isInStreak(day)) return;
    const auto before = streaks_.extract(day.plusDays(-1));
    const auto after = streaks_.lower_bound(day);
    const Date last =
        after != streaks_.end() && after->second == day.plusDays(1) ? after->first : day;
    streaks_[last] = before ? before.mapped() : day;
    longestStreak_ = std::max(longestStreak_, streakEndingOn(last));
}

int DailyStanding::streakEndingOn(Date day) const {
    const auto streak = streaks_.lower_bound(day);
    return streak != streaks_.end() ? std::max(day.daysSince(streak->second) + 1, 0) : 0;
}

} // namespace gemline
