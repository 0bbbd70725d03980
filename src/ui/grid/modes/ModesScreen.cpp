#include "ui/grid/modes/ModesScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/standing/DailyStanding.hpp"
#include "core/standing/JourneyStanding.hpp"
#include "ui/controls/Form.hpp"
#include "ui/controls/PictureCard.hpp"
#include "ui/draw/TextLayout.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

std::string dailyStatus(const DailyStanding& daily) {
    const int streak = daily.streak(today());
    if (daily.attemptOn(today()) == nullptr)
        return streak > 0 ? fmt::format("New today · streak {}", streak) : "New today";
    return fmt::format("Done · streak {}", streak);
}

} // namespace

void ModesScreen::arrive() {
    records_ = shell().data().records();
    unfinished_ = shell().data().unfinished(GameKind::Grid);
    for (const ModeLook& look : modeLooks()) {
        const Variant variant = rulesOf(look.mode).source == BoardSource::Dealt
                                    ? newSession(setupOf(look.mode)).variant()
                                    : Variant{look.mode};
        captions_[look.mode] = {variant == Variant{look.mode} ? std::string(look.blurb)
                                                              : variant.toString(),
                                statusOf(variant)};
    }
}

Controls ModesScreen::controls() {
    const bool isTall = shell().area().height > shell().area().width;
    const int columns = isTall ? 2 : 3;
    const int rows = rowsFor(modeLooks().size(), columns);
    Form form(shell().area(), {850, real(rows) * 270 + 100}, titleOf(GameKind::Grid), back(),
              Look::Hidden);
    const Rect room = form.body();
    Controls all = form.done();
    int index = 0;
    for (const ModeLook& look : modeLooks()) {
        addCard(all, room.row(index / columns, rows, 10).column(index % columns, columns, 10),
                look);
        ++index;
    }
    return all;
}

void ModesScreen::addCard(Controls& controls, Rect rect, const ModeLook& look) {
    const Mode mode = look.mode;
    const GridSetup setup = setupOf(mode);
    const auto waiting = std::ranges::find(
        unfinished_, nameOf(mode),
        [](const StoredGame& game) -> std::string_view { return game.label.mode; });
    const bool isWaiting = waiting != unfinished_.end();
    const std::function<void()> resume = [this, waiting] { shell().resume(*waiting); };
    const std::function<void()> begin = [this, &look, setup] {
        look.chooser != nullptr ? shell().go(look.chooser()) : shell().start(setup);
    };
    std::string blurb = captions_[mode].blurb;
    if (isWaiting)
        blurb = fmt::format("{}: {} so far", capitalised(shortNameOf(waiting->label)),
                            counted(static_cast<long long>(waiting->label.played), "move"));

    Rect line = addPictureCard(
        controls, rect,
        {look.picture(), 1, capitalised(nameOf(mode)), blurb, captions_[mode].status},
        isWaiting && look.chooser == nullptr ? resume : begin, 34);
    const bool isFirst = mode == modeLooks().front().mode;
    const bool hasSide = isWaiting || look.chooser == nullptr;
    const float sideWidth = isWaiting ? 104 : 126;
    const Rect side = hasSide ? line.cutRight(sideWidth, 6) : Rect{};
    controls.push_back({.look = isWaiting || isFirst ? Look::Primary : Look::Button,
                        .rect = line,
                        .text = isWaiting ? "Continue" : "Play",
                        .press = isWaiting ? resume : begin,
                        .wantsFocus = isFirst});
    if (hasSide) controls.push_back(sideButton(side, look, isWaiting));
}

/// Customise is the way to a new game beside one that waits, so that none is set aside by one
/// stray click.
Control ModesScreen::sideButton(Rect rect, const ModeLook& look, bool isWaiting) {
    if (look.chooser != nullptr)
        return {Look::Button, rect, "Choose", [this, &look] { shell().go(look.chooser()); }};
    const auto customise = [this, &look] { shell().go(to::Customise{look.mode}); };
    if (isWaiting) return {Look::Button, rect, "New game", customise};
    return withGlyph("sliders", {Look::Button, rect, "Customise", customise});
}

std::string ModesScreen::statusOf(const Variant& variant) const {
    switch (rulesOf(variant.mode).source) {
    case BoardSource::Level:
        return fmt::format("{} / {} stars", JourneyStanding(records_).stars(), 3 * journeyLength());
    case BoardSource::Date: return dailyStatus(DailyStanding(records_));
    case BoardSource::PuzzleBook:
        return fmt::format("{} / {} solved", records_.puzzles.size(), puzzleCount());
    case BoardSource::Dealt: break;
    }
    const auto best = records_.highScores(variant);
    return best.empty() ? "" : "Best " + grouped(best.front().score);
}

GridSetup ModesScreen::setupOf(Mode mode) const {
    return setupFor(mode, shell().settings().grid, shell().offeredSeed());
}

} // namespace gemline::ui
