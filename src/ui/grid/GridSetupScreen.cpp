#include "ui/grid/GridSetupScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/GridWords.hpp"
#include "ui/grid/PuzzleScreen.hpp"
#include "ui/menus/SetAsideNote.hpp"

namespace gemline::ui {

GridSetupScreen::GridSetupScreen(Shell& shell, const GridSetup& setup)
    : Screen(shell), setup_(setup), displacesGame_(shell.data().unfinished(GameKind::Grid)) {}

Controls GridSetupScreen::controls() {
    Form form(shell().area(), {720, 520}, "Gem Grid", back());
    form.action(Look::Primary, setup_.mode == Mode::Puzzle ? "Choose a puzzle" : "Start",
                [this] { start(); })
        .wantsFocus = true;
    form.choice<Mode>(form.line("Mode"), setup_.mode, [this](Mode mode) { setup_.mode = mode; });
    form.note(std::string(summaryOf(setup_.mode)), 2);
    addBoardChoices(form);
    if (displacesGame_) form.note(std::string(setAsideNote), 2, Look::Warning);
    return form.done();
}

/// Choices that do not apply are greyed, and show what is in force instead.
void GridSetupScreen::addBoardChoices(Form& form) {
    const bool open = !hasFixedBoard(setup_.mode);
    const GridSetup inForce = open ? setup_ : GridSetup{.specials = setup_.mode == Mode::Daily};
    const GridRules rules = rulesFor(inForce);
    const auto stepper = [&](Rect rect, int GridSetup::*field, int shown, Range<int> range,
                             std::string_view noun) -> Control& {
        Control& control = form.stepper(rect, setup_.*field, range, noun);
        control.text = setup_.mode == Mode::Puzzle ? "Varies" : counted(shown, noun);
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
    if (setup_.mode == Mode::Puzzle) return shell().open<PuzzleScreen>();
    shell().play(
        {newSession(setup_.mode == Mode::Daily ? GridSetup{.mode = Mode::Daily} : setup_)});
}

} // namespace gemline::ui
