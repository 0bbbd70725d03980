#include "core/standing/DailyStanding.hpp"

#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include "core/grid/session/BoardSources.hpp"
#include <fmt/format.h>

namespace gemline {

DailyStanding::DailyStanding(const Records& records) {
    for (const ScoreRecord& record : records.scores) {
        const auto day = Date::fromNumber(record.variant.day);
        if (!day || rulesOf(record.variant.mode).recording != Recording::DailyMedal) continue;
        // The day after still counts, for a game that runs past midnight.
        if (Range<Date>{*day, day->plusDays(1)}.contains(record.date)) daysKept_.insert(*day);
        // Records merged from another file come last, whenever they were made.
        const auto [entry, isNew] = attempts_.try_emplace(*day, record);
        if (!isNew && record.date < entry->second.date) entry->second = record;
    }
}

const ScoreRecord* DailyStanding::attemptOn(Date day) const {
    const auto found = attempts_.find(day);
    return found != attempts_.end() ? &found->second : nullptr;
}

Medal DailyStanding::medalOn(Date day) const {
    const ScoreRecord* attempt = attemptOn(day);
    return attempt != nullptr ? medalFor(attempt->score, attempt->par, attempt->assisted)
                              : Medal::None;
}

int DailyStanding::streak(Date today) const {
    return std::max(streakEndingOn(today), streakEndingOn(today.plusDays(-1)));
}

int DailyStanding::longestStreak() const {
    int longest = 0;
    for (const Date day : daysKept_) longest = std::max(longest, streakEndingOn(day));
    return longest;
}

int DailyStanding::streakEndingOn(Date day) const {
    int days = 0;
    for (; daysKept_.contains(day); day = day.plusDays(-1)) ++days;
    return days;
}

std::string DailyStanding::shareText(Date day) const {
    constexpr auto emoji = std::to_array<Named<Medal>>(
        {{Medal::None, "💎"}, {Medal::Bronze, "🥉"}, {Medal::Silver, "🥈"}, {Medal::Gold, "🥇"}});
    const ScoreRecord& attempt = attempts_.at(day);
    std::string text = fmt::format("Gemline Daily {}\n{} {} points", day.toString(),
                                   lookUp(emoji, medalOn(day)), attempt.score);
    if (attempt.par > 0)
        text += fmt::format(", {:.0f}% of par", 100.0 * static_cast<double>(attempt.score) /
                                                    static_cast<double>(attempt.par));
    if (attempt.assisted) text += " (assisted)";
    if (attempt.feats.bestMove > 0) {
        text += fmt::format("\nBest move {}, longest cascade {}", attempt.feats.bestMove,
                            attempt.feats.longestCascade);
    }
    if (const int days = streakEndingOn(day); days > 1)
        text += fmt::format("\n🔥 {} in a row", counted(days, "day"));
    return text;
}

bool lacksPar(const ScoreRecord& record) {
    return rulesOf(record.variant.mode).recording == Recording::DailyMedal && record.par == 0;
}

std::map<Seed, std::int64_t> missingPars(const Records& records) {
    constexpr std::size_t mostAtOnce = 8; // The program waits for this when it ends.
    std::map<Seed, std::int64_t> pars;
    for (const ScoreRecord& record : records.scores) {
        const Seed day = record.variant.day;
        if (!lacksPar(record) || pars.contains(day) || pars.size() == mostAtOnce) continue;
        pars[day] =
            newSession(GridSetup{.mode = record.variant.mode, .seed = day, .combos = false}).par;
    }
    return pars;
}

} // namespace gemline
