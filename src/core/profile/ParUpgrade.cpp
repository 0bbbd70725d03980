#include "core/profile/ParUpgrade.hpp"

#include "core/util/Futures.hpp"

namespace gemline {
namespace {

std::int64_t parInFirstRelease(Date day) {
    return newSession(GridSetup{.mode = Mode::Daily,
                                .seed = static_cast<Seed>(day.number),
                                .combos = false})
        .par;
}

/// The day's records that lack a par, with this one.
Records withPar(const Records& records, Date day, std::int64_t par) {
    Records upgraded;
    for (const ScoreRecord& record : records.scores) {
        if (record.variant.day != static_cast<Seed>(day.number) || record.par > 0) continue;
        upgraded.scores.push_back(record);
        upgraded.scores.back().par = par;
    }
    return upgraded;
}

} // namespace

Records ParUpgrade::advance(const Records& records, const DailyStanding& daily,
                            std::launch policy) {
    if (const auto next = daily.daysLackingPar().upper_bound(day_);
        !par_.valid() && next != daily.daysLackingPar().end()) {
        day_ = *next;
        par_ = std::async(policy, parInFirstRelease, day_);
    }
    return isReady(par_) ? withPar(records, day_, par_.get()) : Records{};
}

void fillInPars(Records& records) {
    const DailyStanding daily(records);
    for (const Date day : daily.daysLackingPar())
        records.merge(withPar(records, day, parInFirstRelease(day)));
}

} // namespace gemline
