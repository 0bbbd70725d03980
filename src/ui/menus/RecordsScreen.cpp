#include "ui/menus/RecordsScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/grid/PuzzleScreen.hpp"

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

} // namespace

Controls RecordsScreen::controls() {
    Form form(shell().area(), {740, 560}, "Records", back());
    std::vector<std::string> tabs;
    for (const Mode mode : allOf<Mode>()) tabs.push_back(capitalised(nameOf(mode)));
    tabs.push_back(titleOf(GameKind::Row));
    form.choice(form.line(), tabs, tab_, [this](int tab) {
        tab_ = tab;
        variant_ = 0;
    });

    if (tab_ == std::ssize(tabs) - 1) {
        addDuels(form);
    } else if (const auto mode = allOf<Mode>().at(static_cast<std::size_t>(tab_));
               !rulesOf(mode).isFromBook()) {
        addScores(form, mode);
    } else {
        form.note(puzzleProgress(records_), 1);
        for (Control& button : puzzleButtons(shell(), records_, form.body()))
            form.add(std::move(button));
    }
    return form.done();
}

void RecordsScreen::addScores(Form& form, Mode mode) {
    const std::vector<Variant> variants = records_.variantsOf(mode);
    if (variants.empty()) {
        addTableLine(form, 60,
                     {{680, fmt::format("No scores yet. Finish a {} game, or end it from its menu.",
                                        capitalised(nameOf(mode)))}});
        return;
    }
    const Variant& variant = variants.at(static_cast<std::size_t>(variant_));
    const auto count = static_cast<int>(variants.size());
    form.add({.look = Look::Stepper,
              .rect = form.line(),
              .text = variant.toString(),
              .enabled = count > 1,
              .step = [this, count](int by) { variant_ = (variant_ + count + by) % count; }});
    std::vector<ScoreRecord> scores = records_.highScores(variant);
    scores.resize(std::min(scores.size(), scoresShown));
    form.add({Look::Note, form.body().cutBottom(18).inset(4, 0), "* Assisted by a hint or undo."});
    addTableLine(form, 30, {{30, ""}, {150, "Score"}, {80, "Moves"}, {110, "Date"}});
    int rank = 0;
    for (const ScoreRecord& score : scores) {
        addTableLine(form, 26,
                     {{30, std::to_string(++rank)},
                      {150, grouped(score.score) + (score.assisted ? " *" : ""), Look::Figure},
                      {80, grouped(score.moves)},

                      {110, score.date.toString()}});
    }
}

void RecordsScreen::addDuels(Form& form) const {
    form.note("Your wins – losses – ties against the computer. * counts the wins assisted by a "
              "hint or undo.",
              1);
    addTableLine(form, 44, {{130, ""}, {180, "Classic"}, {180, "Arcade"}, {180, "Runs"}});
    for (const Opponent opponent : allOf<Opponent>()) {
        const auto cell = [&](RuleSet rules) {
            return TableCell{180, tallyAgainst(records_, opponent, rules), Look::Figure};
        };
        addTableLine(form, 44,
                     {{130, capitalised(nameOf(opponent))},
                      cell(RuleSet::Classic),
                      cell(RuleSet::Arcade),
                      cell(RuleSet::Runs)});
    }
}

} // namespace gemline::ui
