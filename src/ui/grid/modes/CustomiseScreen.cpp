#include "ui/grid/modes/CustomiseScreen.hpp"

#include "ui/draw/Theme.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/shell/SeedField.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {

CustomiseScreen::CustomiseScreen(Shell& shell, Mode mode)
    : Screen(shell), setup_(setupFor(mode, shell.settings().grid, shell.offeredSeed())) {}

void CustomiseScreen::leave() {
    const GridSetup choices = setupFor(GridSetup{}.mode, setup_, std::nullopt);
    if (choices != shell().settings().grid)
        shell().changeSettings([&](Settings& settings) { settings.grid = choices; });
}

Box CustomiseScreen::layout() {
    const bool isBeside = shape() != Shape::Upright;
    Box preview = well(drawing([this](Surface& surface, Rect rect) {
                           drawThumbnail(surface, rect, previewBoard());
                       })
                           .wide(120, 200)
                           .tall(100, 200));
    return page(
        {.title = labelOf(setup_.mode),
         .body = rowIf(isBeside, theme::loose, std::move(preview).down(Place::Start),
                       choices().grown()),
         .actions = boxesOf(primary({"start", tr("Start"), "", [this] { shell().start(setup_); }})),
         .width = 760});
}

Box CustomiseScreen::choices() {
    const GridRules rules = rulesFor(setup_);
    const auto preset = [this](const char* key, std::string name, bool plain) {
        return Option{key, std::move(name), setup_.plain == plain, [this, plain] {
                          setup_ = {.mode = setup_.mode, .plain = plain, .seed = setup_.seed};
                      }};
    };
    const auto stepping = [](int& value, Range<int> range) {
        return [&value, range](int by) { value = range.clamp(value + by); };
    };
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(setup_.mode));
    return column(
        theme::tight,
        // TRANSLATORS: The plain preset is the simplest match-3, with no special gems.
        choice("preset", {preset("standard", trc("preset", "Standard"), false),
                          preset("plain", trc("preset", "Plain"), true)}),
        evenly(theme::tight,
               boxesOf(stepper("rows", trn("{count} row", "{count} rows", setup_.height),
                               stepping(setup_.height, dealtSides)),
                       stepper("columns", trn("{count} column", "{count} columns", setup_.width),
                               stepping(setup_.width, dealtSides))),
               150),
        stepper("colours", trn("{count} colour", "{count} colours", rules.colours),
                stepping(setup_.colours, colourCounts), !setup_.plain),
        toggle(
            "specials", tr("Special gems"), rules.specials,
            [this](bool on) { setup_.specials = on; }, !setup_.plain),
        seedField(shell(), setup_.seed),
        text(tr("Your unfinished game will be kept under Your games."),
             theme::small.in(theme::gold))
            .onlyIf(waiting != nullptr && waiting->summary.hasMoves));
}

const Board& CustomiseScreen::previewBoard() {
    GridSetup shown = setup_;
    shown.seed = setup_.seed.value_or(1);
    if (!preview_ || preview_->first != shown)
        preview_.emplace(shown, newSession(shown).position().board);
    return preview_->second;
}

} // namespace gemline::ui
