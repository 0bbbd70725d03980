#pragma once

#include "core/standing/DailyStanding.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The Daily: a month of medals, and the chosen day's result or its Play button.
class CalendarScreen final : public Screen {
public:
    CalendarScreen(Shell& shell, std::optional<Date> day);

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Box layout() override;
    void react(const Input& input) override;
    [[nodiscard]] Box month();
    [[nodiscard]] Box dayTile(Date day);
    [[nodiscard]] Box chosenDay() const;
    [[nodiscard]] Boxes actions();
    void turnMonth(int by);
    [[nodiscard]] const DailyStanding& daily() const { return profile().standing().daily(); }

    Date today_ = today();
    Date chosen_;
    std::chrono::year_month month_;
};

} // namespace gemline::ui
