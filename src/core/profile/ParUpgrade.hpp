#pragma once

#include "core/standing/DailyStanding.hpp"

#include <future>

namespace gemline {

/// Works out the pars that 1.0.0 did not record, a day at a time: each takes tenths of a second.
class ParUpgrade {
public:
    /// Does not wait, unless `policy` is deferred. @returns the records that have gained their par.
    Records advance(const Records& records, const DailyStanding& daily, std::launch policy);

private:
    std::future<std::int64_t> par_;
    Date day_; ///< The one in hand, or last done.
};

/// The whole upgrade at once, on this thread.
void fillInPars(Records& records);

} // namespace gemline
