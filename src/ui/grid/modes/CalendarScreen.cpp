#include "ui/grid/modes/CalendarScreen.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr auto monthNames =
    std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July",
                                     "August", "September", "October", "November", "December"});
constexpr std::chrono::year_month firstMonth = std::chrono::year(2000) / 1;

std::chrono::year_month monthOf(Date day) {
    return day.calendarDay().year() / day.calendarDay().month();
}

std::string_view monthNameOf(std::chrono::year_month month) {
    return monthNames.at(unsigned{month.month()} - 1);
}

void drawWeekdays(Surface& surface, Rect rect) {
    int column = 0;
    for (const std::string_view day : {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}) {
        drawLabel(surface, day, rect.column(column++, 7, 4), theme::small.centred());
    }
}

void drawMedalGuide(Surface& surface, Rect rect) {
    int column = 0;
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        Rect part = rect.column(column++, 3).atMost(80, 92);
        drawMedal(surface, medal, "sun", part.cutTop(68).centre(), 68);
        drawLabel(surface,
                  medal == Medal::Gold ? "Par"
                                       : fmt::format("{}%", scoreForMedal(medal, 1000) / 10),
                  part, theme::strong.centred());
    }
}

} // namespace

CalendarScreen::CalendarScreen(Shell& shell, std::optional<Date> day)
    : Screen(shell), chosen_(std::min(day.value_or(today_), today_)), month_(monthOf(chosen_)) {}

/// Midnight may pass while the screen is open.
bool CalendarScreen::advance(Tick /*tick*/) {
    const Date before = std::exchange(today_, today());
    if (before == today_) return false;
    if (chosen_ == before) month_ = monthOf(chosen_ = today_);
    return true;
}

Controls CalendarScreen::controls() {
    Form form(shell().area(), {780, 560}, "Daily", back());
    addActions(form);
    const Rect side = form.body().cutLeft(250, 18);
    form.add(drawing(side, [this, side](Surface& surface) { drawChosenDay(surface, side); }));
    addMonth(form, form.body());
    return form.done();
}

void CalendarScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnMonth(scroll->steps);
}

void CalendarScreen::addActions(Form& form) {
    const auto seed = static_cast<Seed>(chosen_.number);
    const bool isPlayed = daily().attemptOn(chosen_) != nullptr;
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(Mode::Daily));
    if (waiting != nullptr && waiting->summary.seed == seed) {
        form.action(Look::Primary, "Continue", [this, waiting] { shell().resume(*waiting); })
            .wantsFocus = true;
    } else {
        const bool counts = !isPlayed || (chosen_ == today_ && !daily().isInStreak(today_));
        const char* again = counts ? "Play again" : "Practise";
        form.action(counts ? Look::Primary : Look::Button, isPlayed ? again : "Play",
                    [this, seed] { shell().start({.mode = Mode::Daily, .seed = seed}); })
            .wantsFocus = true;
    }
    Control& copy = form.action(isPlayed ? Look::Button : Look::Hidden, "Copy result",
                                [this] { shell().share(daily().shareText(chosen_)); });
    copy.glyph = "copy";
}

void CalendarScreen::addMonth(Form& form, Rect rect) {
    Rect top = rect.cutTop(34, 6);

    const auto turn = [this](int by) { turnMonth(by); };
    form.pageTurner(top.cutLeft(40), -1, month_ > firstMonth, turn);
    form.pageTurner(top.cutRight(40), 1, month_ < monthOf(today_), turn);
    form.add(drawing(top, [this, top, weekdays = rect.cutTop(20, 2)](Surface& surface) {
        drawLabel(surface, fmt::format("{} {}", monthNameOf(month_), int{month_.year()}), top,
                  theme::figure.centred());
        drawWeekdays(surface, weekdays);
    }));
    const Date first = Date::of(month_ / 1);
    int place = static_cast<int>(std::chrono::weekday(month_ / 1).iso_encoding()) - 1;
    for (Date day = first; monthOf(day) == month_; day = day.plusDays(1), ++place) {
        const Rect square = rect.row(place / 7, 6, 4).column(place % 7, 7, 4);
        form.add({.look = Look::Tile,
                  .rect = square,
                  .press = [this, day] { chosen_ = day; },
                  .enabled = day <= today_,
                  .paint = [this, square,
                            day](Surface& surface,
                                 ControlState state) { drawDay(surface, square, day, state); }});
    }
}

void CalendarScreen::drawDay(Surface& surface, Rect rect, Date day, ControlState state) const {
    const ScopedTransform future(surface, {.opacity = day > today_ ? 0.3F : 1});
    drawWell(surface, rect);
    const std::string number = std::to_string(day.number % 100);
    const Medal medal = daily().medalOn(day);
    if (medal != Medal::None)
        drawMedal(surface, medal, "", rect.at(0.5F, 0.54F), rect.height * 0.95F);
    if (medal == Medal::None && daily().isFinished(day))
        drawIcon(surface, "glyph_tick", rect.at(0.76F, 0.24F), 18, theme::good);
    surface.text(number, rect.centre(),
                 theme::strong.in(day == today_ ? theme::gold : theme::white).centred());
    if (day == chosen_) surface.outline(rect, theme::radius, 2.5F, theme::gold);
    drawState(surface, rect, theme::radius, state);
}

void CalendarScreen::drawChosenDay(Surface& surface, Rect rect) const {
    drawWell(surface, rect);
    rect = rect.inset(12);
    drawLabel(surface,
              chosen_ == today_
                  ? "Today"
                  : fmt::format("{} {}", chosen_.number % 100, monthNameOf(monthOf(chosen_))),
              rect.cutTop(40), theme::title.in(theme::gold).centred());
    Rect streak = rect.cutBottom(46).atMost(190, 46);
    drawIcon(surface, "emblem_flame", streak.cutLeft(44, 6).centre(), 44,
             theme::pure.faded(daily().streak(today_) > 0 ? 1 : 0.4F));
    drawLabel(surface, counted(daily().streak(today_), "day") + " in a row", streak.cutTop(26),
              theme::strong);
    drawLabel(surface, fmt::format("Longest {}", daily().longestStreak()), streak.cutTop(16),
              theme::small);

    const ScoreRecord* attempt = daily().attemptOn(chosen_);
    if (attempt == nullptr) {
        drawIllustration(surface, "card_daily", 1, rect.cutTop(130, 6), theme::radius);
        drawMedalGuide(surface, rect.cutTop(96));
        return drawCentredParagraph(
            surface,
            fmt::format("{} moves to beat par, the computer's score. Your first try counts.",
                        rulesOf(Mode::Daily).end.moveLimit),
            rect, theme::small.centred());
    }
    const Medal medal = daily().medalOn(chosen_);
    rect = rect.atMost(rect.width, 240);
    drawMedal(surface, medal, "sun", rect.cutTop(164).centre(), 160);
    drawLabel(surface, grouped(attempt->score), rect.cutTop(44), theme::title.centred());
    const std::string par = attempt->par > 0 ? "Par " + grouped(attempt->par) : "Points";
    drawLabel(surface, attempt->assisted ? par + " · assisted" : par, rect.cutTop(22),
              theme::body.in(theme::muted).centred());
    if (chosen_ == today_ && !daily().isFinished(today_))
        drawLabel(surface, "Finish a try for your streak", rect.cutTop(20),
                  theme::small.in(theme::gold).centred());
}

void CalendarScreen::turnMonth(int by) {
    month_ = std::clamp(month_ + std::chrono::months(by), firstMonth,
                        std::max(monthOf(today_), firstMonth));
}

} // namespace gemline::ui
