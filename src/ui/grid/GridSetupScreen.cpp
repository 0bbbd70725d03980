#include "ui/grid/GridSetupScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/GridWords.hpp"

namespace gemline::ui {

GridSetupScreen::GridSetupScreen(Shell& shell, const GridSetup& setup)
    : Screen(shell), setup_(setup), unfinished_(shell.data().unfinished(GameKind::Grid)) {}

Controls GridSetupScreen::controls() {
    Form form(shell().area(), {720, 520}, "Gem Grid", back());
    form.action(Look::Primary, rulesOf(setup_.mode).isFromBook() ? "Choose a puzzle" : "Start",
                [this] { start(); })
        .wantsFocus = true;
    form.choice<Mode>(form.line("Mode"), setup_.mode, [this](Mode mode) { setup_.mode = mode; });
    form.note(std::string(summaryOf(setup_.mode)), 2);
    addBoardChoices(form);
    for (const StoredGame& game : unfinished_) {
        if (game.label.mode != nameOf(setup_.mode)) continue;
        form.action(Look::Button, "Continue", [this, &game] { shell().resume(game); });
        form.note("A new game sets this mode's unfinished one aside. Find it under Open.", 2,
                  Look::Warning);
    }
    return form.done();
}

/// Choices that do not apply are greyed, and show what is in force instead.
void GridSetupScreen::addBoardChoices(Form& form) {
    const bool open = rulesOf(setup_.mode).hasChoiceOfBoard();
    const GridSetup inForce = open ? setup_ : GridSetup{.specials = rulesOf(setup_.mode).isDated()};
    const GridRules rules = rulesFor(inForce);
    const auto stepper = [&](Rect rect, int GridSetup::*field, int shown, Range<int> range,
                             std::string_view noun) -> Control& {
        Control& control = form.stepper(rect, setup_.*field, range, noun);
        control.text = rulesOf(setup_.mode).isFromBook() ? "Varies" : counted(shown, noun);
        control.enabled = open;
        return control;
    };

    form.choice(
        form.line("Preset"), {"Standard", "Plain"}, inForce.plain ? 1 : 0,
        [this](int index) { setup_.plain = index == 1; }, open);
    const Rect size = form.line("Board");
    stepper(size.column(0, 2, theme::gap), &GridSetup::height, inForce.height, dealtSides, "row");
    stepper(size.column(1, 2, theme::gap), &GridSetup::width, inForce.width, dealtSides, "column");
    stepper(form.line("Colours"), &GridSetup::colours, rules.colours, colourCounts, "colour")
        .enabled = open && !setup_.plain;
    form.toggle(
        form.line("Special gems"), rules.specials, [this](bool on) { setup_.specials = on; },
        open && !setup_.plain);
    form.seedField(form.line("Seed"), setup_.seed, "Random, or type a seed to replay its game")
        .enabled = open;
}

void GridSetupScreen::start() {
    if (rulesOf(setup_.mode).isFromBook()) return shell().go(to::Puzzles{});
    shell().start(rulesOf(setup_.mode).isDated() ? GridSetup{.mode = setup_.mode} : setup_);
}

} // namespace gemline::ui
