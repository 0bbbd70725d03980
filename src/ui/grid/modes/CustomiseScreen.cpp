#include "ui/grid/modes/CustomiseScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/modes/ModeLooks.hpp"

namespace gemline::ui {

CustomiseScreen::CustomiseScreen(Shell& shell, Mode mode)
    : Screen(shell), setup_(setupFor(mode, shell.settings().grid, shell.offeredSeed())) {}

void CustomiseScreen::leave() {
    const GridSetup choices = setupFor(GridSetup{}.mode, setup_, std::nullopt);
    if (choices != shell().settings().grid)
        shell().changeSettings([&](Settings& settings) { settings.grid = choices; });
}

Controls CustomiseScreen::controls() {
    Form form(shell().area(), {780, 440}, capitalised(nameOf(setup_.mode)), back());
    form.action(Look::Primary, "Start", [this] { shell().start(setup_); }).wantsFocus = true;
    const Rect preview = form.body().cutRight(250, 18);
    form.add(drawing(preview, [this, preview](Surface& surface) {
        drawWell(surface, preview);
        drawThumbnail(surface, preview.inset(8), previewBoard());
    }));

    const GridRules rules = rulesFor(setup_);
    form.choice(form.line("Preset"), {"Standard", "Plain"}, setup_.plain ? 1 : 0,
                [this](int index) {
                    setup_ = {.mode = setup_.mode, .plain = index == 1, .seed = setup_.seed};
                });
    const Rect size = form.line("Board");
    form.stepper(size.column(0, 2, theme::gap), setup_.height, dealtSides, "row");
    form.stepper(size.column(1, 2, theme::gap), setup_.width, dealtSides, "column");
    Control& colours = form.stepper(form.line("Colours"), setup_.colours, colourCounts, "colour");
    colours.text = counted(rules.colours, "colour");
    colours.enabled = !setup_.plain;
    form.toggle(
        form.line("Special gems"), rules.specials, [this](bool on) { setup_.specials = on; },
        !setup_.plain);
    form.seedField(form.line("Seed"), setup_.seed, shell().clipboard().read,
                   [this](std::string why) { shell().notify(std::move(why)); });
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(setup_.mode));
    if (waiting != nullptr && waiting->summary.hasMoves)
        form.note("Your first move will set the unfinished game aside, under Open.", 2,
                  Look::Warning);
    return form.done();
}

const Board& CustomiseScreen::previewBoard() {
    GridSetup shown = setup_;
    shown.seed = setup_.seed.value_or(1);
    if (!preview_ || preview_->first != shown)
        preview_.emplace(shown, newSession(shown).position().board);
    return preview_->second;
}

} // namespace gemline::ui
