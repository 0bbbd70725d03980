#include "words/Dates.hpp"

#include "core/util/Text.hpp"
#include "words/Translate.hpp"

#include <fmt/format.h>

#include <array>

namespace gemline {
namespace {

constexpr std::array monthsAlone{
    msgc("month with a year", "January"),   msgc("month with a year", "February"),
    msgc("month with a year", "March"),     msgc("month with a year", "April"),
    msgc("month with a year", "May"),       msgc("month with a year", "June"),
    msgc("month with a year", "July"),      msgc("month with a year", "August"),
    msgc("month with a year", "September"), msgc("month with a year", "October"),
    msgc("month with a year", "November"),  msgc("month with a year", "December")};

constexpr std::array monthsWithADay{
    msgc("month with a day", "January"),   msgc("month with a day", "February"),
    msgc("month with a day", "March"),     msgc("month with a day", "April"),
    msgc("month with a day", "May"),       msgc("month with a day", "June"),
    msgc("month with a day", "July"),      msgc("month with a day", "August"),
    msgc("month with a day", "September"), msgc("month with a day", "October"),
    msgc("month with a day", "November"),  msgc("month with a day", "December")};

constexpr std::array weekdays{
    // TRANSLATORS: Over a calendar's columns: three letters at most.
    msgc("weekday", "Sun"), msgc("weekday", "Mon"), msgc("weekday", "Tue"), msgc("weekday", "Wed"),
    msgc("weekday", "Thu"), msgc("weekday", "Fri"), msgc("weekday", "Sat")};

} // namespace

std::string wordsFor(std::chrono::year_month month) {
    return tr("{month} {year}", {{"month", tr(monthsAlone.at(unsigned{month.month()} - 1))},
                                 {"year", std::to_string(int{month.year()})}});
}

std::string dayAndMonth(Date day) {
    const auto date = day.calendarDay();
    return tr("{day} {month}", {{"day", unsigned{date.day()}},
                                {"month", tr(monthsWithADay.at(unsigned{date.month()} - 1))}});
}

std::string shortDate(Date day) {
    const auto date = day.calendarDay();
    // TRANSLATORS: A date in digits, such as 05/03/2024.
    return tr("{day}/{month}/{year}", {{"day", fmt::format("{:02}", unsigned{date.day()})},
                                       {"month", fmt::format("{:02}", unsigned{date.month()})},
                                       {"year", std::to_string(int{date.year()})}});
}

std::string recentDate(Date day) {
    if (day == today()) return tr("Today");
    return day == today().plusDays(-1) ? tr("Yesterday") : shortDate(day);
}

std::string shortNameOf(std::chrono::weekday day) {
    return tr(weekdays.at(day.c_encoding()));
}

std::chrono::weekday firstDayOfWeek() {
    // TRANSLATORS: One digit: 0 for Sunday, 1 for Monday, 6 for Saturday.
    const auto day = parseInteger<unsigned>(trc("first day of the week", "1"));
    return std::chrono::weekday(day.value_or(1) % 7);
}

} // namespace gemline
