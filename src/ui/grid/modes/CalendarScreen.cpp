#include "ui/grid/modes/CalendarScreen.hpp"

#include "ui/grid/board/LevelPicture.hpp"
#include "ui/shell/PreparedLevels.hpp"
#include "words/Dates.hpp"
#include "words/Labels.hpp"
#include "words/ShareText.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr std::chrono::year_month firstMonth = std::chrono::year(2000) / 1;
constexpr int daysAWeek = 7;
constexpr float betweenDays = 2;

std::chrono::year_month monthOf(Date day) {
    return day.calendarDay().year() / day.calendarDay().month();
}

/// Until par is known, each medal's share of it stands in for its score.
Box medalGuide(std::optional<std::int64_t> par) {
    Boxes medals;
    for (const Medal metal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        const std::string share =
            metal == Medal::Gold ? tr("Par")
                                 : percentage(static_cast<int>(scoreForMedal(metal, 1000) / 10));
        const std::string need = par ? grouped(scoreForMedal(metal, *par)) : share;
        medals.push_back(
            column(0, medal(metal, "sun", theme::iconSize), label(need, theme::strong.centred()))
                .grown());
    }
    const int moves = rulesOf(Mode::Daily).end.moveLimit;
    return column(
        theme::tight, row(theme::tight, std::move(medals)),
        text(trn("{count} move to beat par, the computer's score. Your first try counts.",
                 "{count} moves to beat par, the computer's score. Your first try counts.", moves),
             theme::small.centred()));
}

Box attemptBox(const ScoreRecord& attempt, Medal metal, bool isRoomy) {
    const std::string par = attempt.par > 0 ? tr("Par {score}", {{"score", attempt.par}}) : "";
    Box score =
        column(0, label(grouped(attempt.score), theme::title.centred()),
               text(factsOf({par, assistedMark(attempt.assisted)}), theme::small.centred()));
    return rowIf(!isRoomy, theme::gap, medal(metal, "sun", isRoomy ? 96 : 72),
                 std::move(score).down(Place::Centre))
        .across(Place::Centre);
}

Box streakBox(int streak, int longest) {
    return row(theme::gap, icon("emblem_flame", 36, theme::pure.faded(streak > 0 ? 1 : 0.4F)),
               column(0, text(streakOf(streak), theme::strong),
                      text(trc("streak", "Longest {days}", {{"days", longest}}), theme::small)))
        .across(Place::Centre);
}

} // namespace

CalendarScreen::CalendarScreen(Shell& shell, std::optional<Date> day)
    : Screen(shell), chosen_(std::min(day.value_or(today_), today_)), month_(monthOf(chosen_)) {}

/// Midnight may pass while the screen is open.
bool CalendarScreen::advance(Tick /*tick*/) {
    shell().preparedLevels().prepare(chosenLevel());
    const bool isReady = shell().preparedLevels().ready(chosenLevel()) != nullptr;
    const bool hasArrived = followPar() || showsLevel_ != isReady;
    showsLevel_ = isReady;
    const Date before = std::exchange(today_, today());
    if (before == today_) return hasArrived;
    if (chosen_ == before) month_ = monthOf(chosen_ = today_);
    return true;
}

/// @returns whether the chosen day's has just been worked out.
bool CalendarScreen::followPar() {
    if (std::exchange(dayOfPar_, chosen_) != chosen_) {
        par_.reset();
        dealing_.startInSteps(newSessionInSteps({.mode = Mode::Daily, .seed = chosen_.number}));
    }
    const std::optional<GridSession> dealt = dealing_.take();
    if (dealt) par_ = dealt->par;
    return dealt.has_value();
}

Box CalendarScreen::layout() {
    const bool isBeside = shape() != Shape::Upright;
    return page(
        {.title = labelOf(Mode::Daily),
         .body = rowIf(isBeside, theme::loose,
                       isBeside ? chosenDay().fitting(TextFit::Width).fixedWidth(236) : chosenDay(),
                       month().grown()),
         .actions = actions(),
         .width = 780,
         .fillsHeight = true});
}

void CalendarScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnMonth(scroll->steps);
}

Boxes CalendarScreen::actions() {
    const auto seed = static_cast<Seed>(chosen_.number);
    const bool isPlayed = daily().attemptOn(chosen_) != nullptr;
    Box copy = button({"copy", tr("Copy result"), "copy",
                       [this] { shell().share(shareText(daily(), chosen_)); }})
                   .onlyIf(isPlayed);
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(Mode::Daily));
    if (waiting != nullptr && waiting->summary.seed == seed)
        return boxesOf(std::move(copy), primary({"play", tr("Continue"), "",
                                                 [this, waiting] { shell().resume(*waiting); }}));

    const bool counts = !isPlayed || (chosen_ == today_ && !daily().isInStreak(today_));
    const Message again = counts ? msg("Play again") : msg("Practise");
    const Action play{"play", tr(isPlayed ? again : msg("Play")), "",
                      [this, seed] { shell().start({.mode = Mode::Daily, .seed = seed}); }};
    return boxesOf(std::move(copy), counts ? primary(play) : button(play).focused());
}

Box CalendarScreen::month() {
    const auto turner = [this](const char* name, int by, Key key, bool enabled) {
        return glyphButton({name, by < 0 ? tr("Previous") : tr("Next"), name,
                            [this, by] { turnMonth(by); }, KeyPress{key}, enabled})
            .repeating();
    };
    Boxes names;
    for (int day = 0; day < daysAWeek; ++day)
        names.push_back(
            label(shortNameOf(firstDayOfWeek() + std::chrono::days(day)), theme::small.centred())
                .wide(0, 0)
                .grown());
    Boxes days(
        static_cast<std::size_t>((std::chrono::weekday(month_ / 1) - firstDayOfWeek()).count()));
    for (Date day = Date::of(month_ / 1); monthOf(day) == month_; day = day.plusDays(1))
        days.push_back(dayTile(day));
    return column(theme::tight,
                  row(theme::gap, turner("previous", -1, Key::PageUp, month_ > firstMonth),
                      label(wordsFor(month_), theme::figure.centred()).grown(),
                      turner("next", 1, Key::PageDown, month_ < monthOf(today_))),
                  row(betweenDays, std::move(names)),
                  grid(betweenDays, 0, std::move(days), daysAWeek).heightAtMost(380).grown());
}

Box CalendarScreen::dayTile(Date day) {
    const Medal metal = daily().medalOn(day);
    const auto paint = [metal, isDone = daily().isFinished(day),
                        stars = daily().starsOn(day)](Surface& surface, Rect rect) {
        drawWell(surface, rect);
        if (metal != Medal::None)
            drawMedal(surface, metal, "", rect.at(0.5F, 0.54F), rect.fitted(1).height);
        if (metal == Medal::None && isDone)
            drawIcon(surface, "glyph_tick", rect.at(0.8F, 0.2F), 14, theme::good);
        if (stars > 0) drawIcon(surface, "star_full", rect.at(0.18F, 0.2F), 16);
    };
    Box face = stack(label(grouped(day.number % 100),
                           theme::strong.in(day == today_ ? theme::gold : theme::white).centred()))
                   .painted(paint);
    Box box = tile(
        "day." + std::to_string(day.number % 100), [this, day] { chosen_ = day; },
        outlined(std::move(face), theme::gold.faded(day == chosen_ ? 1 : 0)));
    box.control.enabled = day <= today_;
    return std::move(box)
        .chosen(day == chosen_)
        .described(
            spokenList({dayAndMonth(day), daily().isFinished(day) ? trc("spoken", "done") : ""}));
}

Box CalendarScreen::chosenDay() const {
    const ScoreRecord* attempt = daily().attemptOn(chosen_);
    const bool isRoomy = shape() == Shape::Wide;
    const bool hasRoomToSpare = isRoomy || shell().area().height > 780;
    const bool needsAFinish =
        attempt != nullptr && chosen_ == today_ && !daily().isInStreak(today_);
    return well(
        column(theme::gap,
               label(chosen_ == today_ ? tr("Today") : dayAndMonth(chosen_),
                     (isRoomy ? theme::title : theme::figure).in(theme::gold).centred()),
               attempt != nullptr ? attemptBox(*attempt, daily().medalOn(chosen_), hasRoomToSpare)
                                  : medalGuide(par_),
               text(tr("Finish a try for your streak"), theme::small.in(theme::gold).centred())
                   .onlyIf(needsAFinish),
               levelTile(), spacer().onlyIf(isRoomy),
               streakBox(daily().streak(today_), daily().longestStreak())));
}

Box CalendarScreen::levelTile() const {
    const auto seed = static_cast<Seed>(chosen_.number);
    const auto play = [this, seed] {
        const UnfinishedGame* waiting =
            profile().unfinished(GameKind::Grid, nameOf(Mode::DailyLevel));
        if (waiting != nullptr && waiting->summary.seed == seed) return shell().resume(*waiting);
        shell().start({.mode = Mode::DailyLevel, .seed = seed});
    };
    const Level* level = shell().preparedLevels().ready(chosenLevel());
    const int stars = daily().starsOn(chosen_);
    Box picture = level != nullptr ? levelPicture(*level) : illustration("card_daily", 1, {64, 64});
    Box words = column(0, text(labelOf(Mode::DailyLevel), theme::strong.in(theme::gold)),
                       text(tr("It keeps your streak too."), theme::small),
                       starsBox(stars).across(Place::Start));
    return tile(
        "level", play,
        card(row(theme::gap, std::move(picture).sized({64, 64}).down(Place::Centre),
                 std::move(words).down(Place::Centre).grown(), glyph("play").down(Place::Centre))));
}

void CalendarScreen::turnMonth(int by) {
    month_ = std::clamp(month_ + std::chrono::months(by), firstMonth,
                        std::max(monthOf(today_), firstMonth));
}

} // namespace gemline::ui
