#include "core/profile/ImportedRecords.hpp"

#include "core/standing/DailyStanding.hpp"

namespace gemline {
namespace {

/// Each profile may have had a first try at the same day, and the earlier need not be the better.
void keepMedalsOf(const Records& part, Records& united) {
    const DailyStanding earned(part);
    const DailyStanding shown(united);
    Records better;
    for (const auto& [day, attempt] : earned.attempts()) {
        if (earned.medalOn(day) > shown.medalOn(day))
            better.scores.emplace_back(attempt).stands = true;
    }
    united.inheritFrom(better);
}

} // namespace

Records unitedRecords(const Records& incoming, const Records& own) {
    Records united = own;
    Records before;
    // What one ending inherits may let another fill it in, and the next import must find nothing.
    do {
        before = united;
        united.merge(incoming);
        for (const Records* part : {&own, &incoming}) united.inheritFrom(*part);
        for (const Records* part : {&own, &incoming}) keepMedalsOf(*part, united);
    } while (united != before);
    return united;
}

} // namespace gemline
