#pragma once

#include "core/grid/session/GeneratedLevels.hpp"
#include "core/standing/DailyStanding.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The Daily: a month of medals, and the chosen day's result or its Play button, beside
/// that day's level.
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
    [[nodiscard]] Box levelTile() const;
    [[nodiscard]] GeneratedLevelId chosenLevel() const {
        return {Mode::DailyLevel, chosen_.number};
    }
    [[nodiscard]] Boxes actions();
    bool followPar();
    void turnMonth(int by);
    [[nodiscard]] const DailyStanding& daily() const { return profile().standing().daily(); }

    Date today_ = today();
    Date chosen_;
    std::chrono::year_month month_;
    Job<GridSession> dealing_;
    std::optional<Date> dayOfPar_;
    std::optional<std::int64_t> par_;
    bool showsLevel_ = false;
};

} // namespace gemline::ui
