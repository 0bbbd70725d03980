#include "ui/menus/records/TablePages.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/row/Characters.hpp"
#include "ui/row/coach/AccuracyTrend.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr int scoresShown = 10;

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
std::string wordsFor(DuelTally tally) {
    return fmt::format("{} – {} – {}{}", tally.wins, tally.losses, tally.ties,
                       tally.assistedWins > 0 ? fmt::format(" ({}*)", tally.assistedWins) : "");
}

/// Boards from two files may be alike in all that can be said of them.
std::string descriptionOf(const Variant& variant) {
    if (!variant.ownBoard) return variant.toString();
    return fmt::format("{}, from a file{}{}", variant.toString(), variant.level.empty() ? "" : " #",
                       printable(variant.level.substr(0, 4)));
}

void addEmptyPage(Form& form, Mode mode) {
    form.add(drawing({}, [mode, room = form.body().atMost(420, 300)](Surface& surface) {
        Rect rest = room;
        drawIllustration(surface, lookOf(mode).picture(), 1, rest.cutTop(230, 12).fitted(1.5F),
                         theme::radius);
        drawCentredParagraph(
            surface,
            fmt::format("No scores yet. Finish a {} game of Gem Grid, or end it from its menu.",
                        capitalised(nameOf(mode))),
            rest, theme::body.centred());
    }));
}

void addTopScores(Form& form, const HighScores::Ranking& scores) {
    form.add({Look::Note, form.body().cutBottom(18).inset(4, 0), "* Assisted by a hint or undo."});
    addTableLine(form, 30, {{40, ""}, {260, "Score"}, {200, "Moves"}, {110, "Date"}});
    int rank = 0;
    for (const HighScores::Score& score : scores) {
        if (rank == scoresShown) break;
        if (constexpr std::array metals{Medal::Gold, Medal::Silver, Medal::Bronze};
            rank < std::ssize(metals)) {
            const Point place = form.body().at(0, 0) + Point{9, 15};
            form.add(
                drawing({}, [place, metal = metals.at(static_cast<std::size_t>(rank))](
                                Surface& surface) { drawMedal(surface, metal, "", place, 31); }));
        }
        addTableLine(form, 28,
                     {{40, std::to_string(++rank)},
                      {260, grouped(score.points) + (score.assisted ? " *" : ""), Look::Figure},
                      {200, grouped(score.moves)},

                      {110, score.date.toString()}});
    }
}

} // namespace

void addScoresPage(Form& form, const HighScores& scores, Mode mode, int& chosenVariant) {
    std::vector<Variant> variants = scores.variantsOf(mode);
    std::ranges::stable_partition(
        variants, [mode](const Variant& variant) { return variant == Variant{mode}; });
    if (variants.empty()) return addEmptyPage(form, mode);
    const Variant& variant = variants.at(static_cast<std::size_t>(chosenVariant));
    const auto count = static_cast<int>(variants.size());
    form.add({.look = Look::Stepper,
              .rect = form.line(),
              .text = descriptionOf(variant),
              .enabled = count > 1,
              .step = [&chosenVariant, count](int by) {
                  chosenVariant = (chosenVariant + count + by) % count;
              }});
    addTopScores(form, scores.of(variant));
}

void addDuelsPage(Form& form, const Records& records, const Standing& standing) {
    form.note("Your wins – losses – ties against the computer. * counts the wins assisted by a "
              "hint or undo.",
              1);
    addTableLine(form, 28, {{130, ""}, {180, "Classic"}, {180, "Arcade"}, {180, "Runs"}});
    for (const Opponent opponent : allOf<Opponent>()) {
        const auto cell = [&](RuleSet rules) {
            return TableCell{180, wordsFor(standing.tallyAgainst(opponent, rules)), Look::Figure};
        };
        addTableLine(form, 34,
                     {{130, fmt::format("{} ({})", rivalAt(opponent).name, nameOf(opponent))},
                      cell(RuleSet::Classic),
                      cell(RuleSet::Arcade),
                      cell(RuleSet::Runs)});
    }
    const TacticsRecord& tactics = records.tactics;
    addTableLine(form, 34,
                 {{130, "Tactics"},
                  {540,
                   fmt::format("{} of {} solved · longest streak {}", tactics.solved, tactics.tried,
                               tactics.longestStreak),
                   Look::Figure}});
    form.add(drawing({}, [&records, rect = form.body()](Surface& surface) {
        drawAccuracyTrend(surface, rect, records);
    }));
}

} // namespace gemline::ui
