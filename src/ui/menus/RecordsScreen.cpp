#include "ui/menus/RecordsScreen.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/row/Cast.hpp"
#include "ui/row/coach/AccuracyTrend.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {
namespace {

constexpr std::size_t scoresShown = 10;

struct TableCell {
    float width;
    std::string text;
    Look look = Look::Label;
};

void addTableLine(Form& form, float height, std::initializer_list<TableCell> cells) {
    Rect line = form.body().cutTop(height).inset(4, 0);
    for (const TableCell& cell : cells)
        form.add({cell.look, line.cutLeft(cell.width, 6), cell.text});
}

/// "3 – 1 – 0 (1*)": wins, losses and ties, then the wins that were assisted.
std::string tallyAgainst(const Records& records, Opponent opponent, RuleSet rules) {
    const auto count = [&](Result result, bool assistedOnly = false) {
        return std::ranges::count_if(records.duels, [&](const DuelRecord& duel) {
            return duel.opponent == opponent && duel.rules == rules && duel.result == result &&
                   (duel.assisted || !assistedOnly);
        });
    };
    const auto assisted = count(Result::Win, true);
    return fmt::format("{} – {} – {}{}", count(Result::Win), count(Result::Loss),
                       count(Result::Tie), assisted > 0 ? fmt::format(" ({}*)", assisted) : "");
}

void drawBadge(Surface& surface, Rect rect, const Badge& badge, std::int64_t value) {
    const bool isEarned = value >= badge.target;
    drawWell(surface, rect);
    drawMedal(surface, isEarned ? nameOf(badge.metal) : "locked", badge.emblem,
              rect.cutLeft(74).at(0.52F, 0.53F), 72);
    rect = rect.inset(4, 6);
    rect.cutRight(4);
    drawLabel(surface, badge.title, rect.cutTop(20),
              theme::strong.in(isEarned ? theme::gold : theme::white));
    if (!isEarned && badge.target > 1) {
        Rect line = rect.cutBottom(14);
        const std::string count = fmt::format("{} / {}", grouped(value), grouped(badge.target));
        drawLabel(surface, count, line.cutRight(surface.widthOf(count, theme::small) + 1, 6),
                  theme::small.right());
        drawBar(surface, line.atMost(line.width, 6), real(value) / real(badge.target),
                surface.palette.accent);
    }
    drawParagraph(surface, badge.task, rect, theme::small);
}

struct LifetimeFigure {
    Statistic statistic;
    std::string_view label;
    std::string_view emblem;
};

constexpr auto lifetimeFigures = std::to_array<LifetimeFigure>({
    {Statistic::GridGames, "Grid games", "lantern"},
    {Statistic::GridMoves, "Moves", "lotus"},
    {Statistic::GemsCleared, "Gems cleared", "cart"},
    {Statistic::Flames, "Flames", "flame"},
    {Statistic::Stars, "Star gems", "star"},
    {Statistic::Prisms, "Prisms", "rainbow"},
    {Statistic::Novas, "Novas", "nova"},
    {Statistic::BestMove, "Best move", "bolt"},
    {Statistic::LongestCascade, "Longest cascade", "wave"},
    {Statistic::JourneyStars, "Journey stars", "compass"},
    {Statistic::Dailies, "Dailies", "sun"},
    {Statistic::DailyStreak, "Longest streak", "calendar"},
    {Statistic::Puzzles, "Puzzles solved", "jigsaw"},
    {Statistic::Duels, "Duels", "swords"},
    {Statistic::DuelsWon, "Duels won", "laurel"},
});

} // namespace

Controls RecordsScreen::controls() {
    Form form(shell().area(), {800, 760}, "Records", back());
    std::vector<std::string> names{"Badges"};
    std::vector<std::function<void()>> pages{[&] { addBadges(form); }};
    for (const ModeRules& rules : modeTable) {
        if (!rules.hasChoiceOfBoard()) continue;
        names.push_back(capitalised(rules.name));
        pages.emplace_back([&] { addScores(form, rules.mode); });
    }
    names.insert(names.end(), {titleOf(GameKind::Row), "Lifetime"});
    pages.insert(pages.end(), {[&] { addDuels(form); }, [&] { addLifetime(form); }});
    form.choice(form.line(), names, tab_, [this](int tab) {
        tab_ = tab;
        variant_ = 0;
    });
    pages.at(static_cast<std::size_t>(tab_))();
    return form.done();
}

void RecordsScreen::addBadges(Form& form) {
    constexpr int across = 3;
    constexpr float height = 86;
    std::vector<const Badge*> sorted;
    for (const Badge& badge : badges()) sorted.push_back(&badge);
    const auto unearned = std::ranges::stable_partition(
        sorted, [&](const Badge* badge) { return badge->isEarned(statistics_); });
    const std::string count =
        fmt::format("{} of {} badges", sorted.size() - unearned.size(), sorted.size());
    form.add(drawing({}, [count, header = form.header()](Surface& surface) {
        drawLabel(surface, count, header, theme::strong.right().outlined());
    }));

    const int rows = rowsFor(sorted.size(), across);
    const Rect list = scroller().place(form.body().inset(-6, -4), real(rows) * (height + 6));
    int index = 0;
    for (const Badge* badge : sorted) {
        const Rect rect = list.row(index / across, rows, 6).column(index % across, across, 6);
        ++index;
        // Tiles, so that the arrows scroll the list.
        form.add(scroller().inList(
            {.look = Look::Tile,
             .rect = rect,
             .paint = [this, rect, badge](Surface& surface, ControlState state) {
                 drawBadge(surface, rect, *badge, statistics_[badge->statistic]);
                 drawState(surface, rect, theme::radius, {.focused = state.focused});
             }}));
    }
}

void RecordsScreen::addLifetime(Form& form) const {
    constexpr int across = 3;
    const Rect room = form.body();
    form.add(drawing(room, [this, room](Surface& surface) {
        int index = 0;
        for (const LifetimeFigure& figure : lifetimeFigures) {
            Rect rect = room.row(index / across, rowsFor(lifetimeFigures.size(), across), 6)
                            .column(index % across, across, 6);
            ++index;
            drawWell(surface, rect);
            drawIcon(surface, fmt::format("emblem_{}", figure.emblem), rect.cutLeft(70).centre(),
                     48);
            rect = rect.atMost(rect.width - 4, 48);
            drawLabel(surface, grouped(statistics_[figure.statistic]), rect.cutTop(28),
                      theme::figure.in(theme::gold));
            drawLabel(surface, figure.label, rect, theme::small);
        }
    }));
}

void RecordsScreen::addScores(Form& form, Mode mode) {
    std::vector<Variant> variants = records_.variantsOf(mode);
    std::ranges::stable_partition(
        variants, [mode](const Variant& variant) { return variant == Variant{mode}; });
    if (variants.empty()) {
        addTableLine(
            form, 60,
            {{680,
              fmt::format("No scores yet. Finish a {} game of Gem Grid, or end it from its menu.",
                          capitalised(nameOf(mode)))}});
        return;
    }
    const Variant& variant = variants.at(static_cast<std::size_t>(variant_));
    const auto count = static_cast<int>(variants.size());
    form.add({.look = Look::Stepper,
              .rect = form.line(),
              .text = variant.ownBoard ? variant.toString() + ", from a file" : variant.toString(),
              .enabled = count > 1,
              .step = [this, count](int by) { variant_ = (variant_ + count + by) % count; }});
    std::vector<ScoreRecord> scores = records_.highScores(variant);
    scores.resize(std::min(scores.size(), scoresShown));
    form.add({Look::Note, form.body().cutBottom(18).inset(4, 0), "* Assisted by a hint or undo."});
    addTableLine(form, 30, {{40, ""}, {260, "Score"}, {200, "Moves"}, {110, "Date"}});
    int rank = 0;
    for (const ScoreRecord& score : scores) {
        if (constexpr std::array metals{"gold", "silver", "bronze"}; rank < std::ssize(metals)) {
            const Point place = form.body().at(0, 0) + Point{9, 15};
            form.add(
                drawing({}, [place, metal = metals.at(static_cast<std::size_t>(rank))](
                                Surface& surface) { drawMedal(surface, metal, "", place, 31); }));
        }
        addTableLine(form, 28,
                     {{40, std::to_string(++rank)},
                      {260, grouped(score.score) + (score.assisted ? " *" : ""), Look::Figure},
                      {200, grouped(score.moves)},

                      {110, score.date.toString()}});
    }
}

void RecordsScreen::addDuels(Form& form) const {
    form.note("Your wins – losses – ties against the computer. * counts the wins assisted by a "
              "hint or undo.",
              1);
    addTableLine(form, 28, {{130, ""}, {180, "Classic"}, {180, "Arcade"}, {180, "Runs"}});
    for (const Opponent opponent : allOf<Opponent>()) {
        const auto cell = [&](RuleSet rules) {
            return TableCell{180, tallyAgainst(records_, opponent, rules), Look::Figure};
        };
        addTableLine(form, 34,
                     {{130, fmt::format("{} ({})", rivalAt(opponent).name, nameOf(opponent))},
                      cell(RuleSet::Classic),
                      cell(RuleSet::Arcade),
                      cell(RuleSet::Runs)});
    }
    const TacticsRecord& tactics = records_.tactics;
    addTableLine(form, 34,
                 {{130, "Tactics"},
                  {540,
                   fmt::format("{} of {} solved · longest streak {}", tactics.solved, tactics.tried,
                               tactics.longestStreak),
                   Look::Figure}});
    form.add(drawing({}, [this, rect = form.body()](Surface& surface) {
        drawAccuracyTrend(surface, rect, records_);
    }));
}

} // namespace gemline::ui
