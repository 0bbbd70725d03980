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
    return fmt::format("{} · streak {}", daily.isFinished(today()) ? "Done" : "Ended early",
                       streak);
}

} // namespace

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
    const Variant variant = variantFor(setup);
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(mode));
    const bool isWaiting = waiting != nullptr;
    const std::function<void()> resume = [this, waiting] { shell().resume(*waiting); };
    const std::function<void()> begin = [this, &look, setup] {
        look.chooser != nullptr ? shell().go(look.chooser(nullptr)) : shell().start(setup);
    };
    std::string blurb = variant == Variant{mode} ? std::string(look.blurb) : variant.toString();
    if (isWaiting)
        blurb = fmt::format("{}: {} so far", capitalised(shortNameOf(waiting->summary)),
                            counted(static_cast<long long>(waiting->summary.played), "move"));

    Rect line = addPictureCard(
        controls, rect, {look.picture(), 1, capitalised(nameOf(mode)), blurb, statusOf(variant)},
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
        return {Look::Button, rect, "Choose", [this, &look] { shell().go(look.chooser(nullptr)); }};
    const auto customise = [this, &look] { shell().go(to::Customise{look.mode}); };
    if (isWaiting) return {Look::Button, rect, "New game", customise};
    return withGlyph("sliders", {Look::Button, rect, "Customise", customise});
}

std::string ModesScreen::statusOf(const Variant& variant) const {
    const Standing& standing = profile().standing();
    switch (rulesOf(variant.mode).recording) {
    case Recording::JourneyStars:
        return fmt::format("{} / {} stars", standing.journey().stars(), 3 * journeyLength());
    case Recording::DailyMedal: return dailyStatus(standing.daily());
    case Recording::PuzzleSolved:
        return fmt::format("{} / {} solved", profile().records().puzzles.size(), puzzleCount());
    case Recording::HighScore:
    case Recording::Nothing: break;
    }
    const HighScores::Ranking& scores = standing.highScores().of(variant);
    return scores.empty() ? "" : "Best " + grouped(scores.begin()->points);
}

GridSetup ModesScreen::setupOf(Mode mode) const {
    return setupFor(mode, shell().settings().grid, shell().offeredSeed());
}

} // namespace gemline::ui
