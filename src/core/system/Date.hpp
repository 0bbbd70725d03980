#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gemline {

/// A day as the number yyyymmdd.
struct Date {
    int number = 0;

    static Date of(std::chrono::year_month_day day);
    /// Whether a number has the eight digits of a date from the year 2000 on, real or not.
    static bool looksLikeDate(std::uint64_t number);
    /// Empty unless the calendar has that day.
    static std::optional<Date> fromNumber(std::uint64_t number);

    [[nodiscard]] std::chrono::year_month_day calendarDay() const;
    [[nodiscard]] Date plusDays(int days) const;
    [[nodiscard]] int daysSince(Date earlier) const;
    /// "2026-12-25".
    [[nodiscard]] std::string toString() const;

    auto operator<=>(const Date&) const = default;
};

// By the player's own clock and time zone.
Date dateAt(std::chrono::system_clock::time_point time);
Date dateAt(std::filesystem::file_time_type time);
Date today();

} // namespace gemline
