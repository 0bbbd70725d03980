#pragma once

#include "core/standing/DailyStanding.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// The Daily: a month of medals, and the chosen day's result or its Play button.
class CalendarScreen final : public Screen {
public:
    CalendarScreen(Shell& shell, std::optional<Date> day);

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Controls controls() override;
    void react(const Input& input) override;
    void addMonth(Form& form, Rect rect);
    void addActions(Form& form);
    void drawDay(Surface& surface, Rect rect, Date day, ControlState state) const;
    void drawChosenDay(Surface& surface, Rect rect) const;
    void turnMonth(int by);
    [[nodiscard]] const DailyStanding& daily() const { return profile().standing().daily(); }

    Date today_ = today();
    Date chosen_;
    std::chrono::year_month month_;
};

} // namespace gemline::ui
