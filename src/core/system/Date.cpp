#include "core/system/Date.hpp"

#include "core/system/Platform.hpp"
#include "core/util/Range.hpp"

#include <fmt/format.h>

namespace gemline {

Date Date::of(std::chrono::year_month_day day) {
    const unsigned monthAndDay = unsigned{day.month()} * 100 + unsigned{day.day()};
    return {int{day.year()} * 10'000 + static_cast<int>(monthAndDay)};
}

bool Date::looksLikeDate(std::uint64_t number) {
    return Range<std::uint64_t>{2000'00'00, 9999'99'99}.contains(number);
}

std::optional<Date> Date::fromNumber(std::uint64_t number) {
    if (!looksLikeDate(number)) return std::nullopt;
    const Date date{static_cast<int>(number)};
    return date.calendarDay().ok() ? std::optional(date) : std::nullopt;
}

std::chrono::year_month_day Date::calendarDay() const {
    return std::chrono::year(number / 10'000) / (number / 100 % 100) / (number % 100);
}

Date Date::plusDays(int days) const {
    return of(std::chrono::sys_days(calendarDay()) + std::chrono::days(days));
}

int Date::daysSince(Date earlier) const {
    using std::chrono::sys_days;
    return static_cast<int>((sys_days(calendarDay()) - sys_days(earlier.calendarDay())).count());
}

std::string Date::toString() const {
    return fmt::format("{}-{:02}-{:02}", number / 10'000, number / 100 % 100, number % 100);
}

Date dateAt(std::chrono::system_clock::time_point time) {
    const std::tm local = platform::localTime(std::chrono::system_clock::to_time_t(time));
    return Date::of(std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday);
}

/// The libraries do not agree on how to convert between the two clocks.
Date dateAt(std::filesystem::file_time_type time) {
    const auto age = std::filesystem::file_time_type::clock::now() - time;
    return dateAt(std::chrono::system_clock::now() - std::chrono::floor<std::chrono::seconds>(age));
}

Date today() {
    return dateAt(std::chrono::system_clock::now());
}

} // namespace gemline
