#pragma once

#include <fmt/format.h>

#include <chrono>
#include <string>

namespace gemline {

/// A day as the number yyyymmdd.
struct Date {
    int number = 0;

    [[nodiscard]] std::string toString() const {
        return fmt::format("{}-{:02}-{:02}", number / 10'000, number / 100 % 100, number % 100);
    }
    bool operator==(const Date&) const = default;
};

/// In UTC, so that the whole world plays one Daily board at a time.
inline Date today() {
    using namespace std::chrono;
    const year_month_day day(floor<days>(system_clock::now()));
    const unsigned monthAndDay = unsigned{day.month()} * 100 + unsigned{day.day()};
    return {int{day.year()} * 10'000 + static_cast<int>(monthAndDay)};
}

} // namespace gemline
