#include "ui/grid/result/GridResultScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/standing/DailyStanding.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/panel/GoalPanel.hpp"

#include <utility>

namespace gemline::ui {
namespace {

float momentOfStar(int star) {
    return 0.35F + 0.35F * real(star);
}

Point placeOfStar(Rect award, int star) {
    return award.centre() + Point{real(star - 1) * 104, star == 1 ? -8.F : 12.F};
}

/// None for a level that has no scores for stars.
int starsToShow(const GridPosition& position) {
    return position.rules.stars.areSet() ? position.stars() : 0;
}

/// @returns the room below its label.
Rect drawFeatLabel(Surface& surface, Rect rect, std::string_view label) {
    drawWell(surface, rect);
    rect = rect.inset(6);
    drawLabel(surface, label, rect.cutTop(18), theme::small.centred());
    return rect;
}

} // namespace

GridResultScreen::GridResultScreen(Shell& shell, GridSession game, std::function<void()> undo)
    : GridResultScreen(shell, resultOf(game, shell.profile()), std::move(game), std::move(undo)) {}

GridResultScreen::GridResultScreen(Shell& shell, GridResult result, GridSession&& game,
                                   std::function<void()> undo)
    : ResultScreen(shell, result.isTriumph, result.badges, std::move(undo)),
      result_(std::move(result)), game_(std::move(game)) {
    const DailyStanding& daily = profile().standing().daily();
    if (const auto day = game_.day(); day && daily.attemptOn(*day) != nullptr)
        shareText_ = daily.shareText(*day);
}

bool GridResultScreen::advance(Tick tick) {
    const bool moved = ResultScreen::advance(tick);
    for (int star = 0; star < starsToShow(game_.position()); ++star) {
        if (!hasJustPassed(momentOfStar(star))) continue;
        shell().sound({Sound::Award, star});
        effects().sparks(placeOfStar(awardPlace(), star), 90, theme::gold, 12);
    }
    return moved;
}

Controls GridResultScreen::controls() {
    Rect bar = layout().buttons;
    const std::string chooser(lookOf(game_.mode).chooserName);
    Controls all = chooser.empty() ? exitControls(bar, "Board", "Modes",
                                                  [this] { shell().goFromTitle(to::GridModes{}); })
                                   : exitControls(bar, "Board", chooser, [this] { goToChooser(); });
    all.push_back(otherStep(bar.cutLeft(160, theme::gap)));
    all.push_back(focusedFirst(nextStep(bar)));
    all.push_back(shortcutOnly({Key::R}, [this] { playAgain(); }));
    return all;
}

Control GridResultScreen::nextStep(Rect place) {
    GridSetup next = setupLike(game_);
    const auto button = [&](std::string text, std::function<void()> press) {
        return Control{Look::Primary, place, std::move(text), std::move(press)};
    };
    const auto starting = [this](const GridSetup& setup) {
        return [this, setup] { shell().start(setup); };
    };
    if (game_.day()) return button("See the calendar", [this] { goToChooser(); });
    if (game_.ending() == Ending::Solved) {
        next.puzzle = next.puzzle % puzzleCount() + 1;
        return button("Next puzzle", starting(next));
    }
    if (game_.ending() == Ending::Won && game_.journeyNumber() > 0) {
        // The map is worth a look when a new world opens.
        if (endsAWorld(next.level))
            return button(next.level == journeyLength() ? "To the map" : "To the next world",
                          [this] { goToChooser(); });
        ++next.level;
        return button("Next level", starting(next));
    }
    return button(game_.objective() == Objective::Score || result_.isTriumph ? "Play again"
                                                                             : "Retry",
                  [this] { playAgain(); });
}

Control GridResultScreen::otherStep(Rect place) {
    if (!shareText_.empty()) {
        const auto copy = [this] { shell().share(shareText_); };
        return withGlyph("copy", {Look::Button, place, "Copy result", copy, ctrl(Key::C)});
    }
    if (game_.ending() == Ending::Won && game_.journeyNumber() > 0)
        return withGlyph("redo", {Look::Button, place, "Replay", [this] { playAgain(); }});
    return withGlyph("records",
                     {Look::Button, place, "Records", [this] { shell().go(to::Records{}); }});
}

void GridResultScreen::drawBehind(Surface& surface) const {
    drawFrame(surface, result_.headline,
              result_.isTriumph ? theme::headline : theme::headline.in(theme::white));
    drawAward(surface);
    Rect body = layout().body;
    body.cutTop(awardPlace().height);
    if (game_.objective() == Objective::EmptyBoard)
        return drawLabel(surface, result_.detail, body, theme::large.centred());
    drawFeats(surface, body.cutBottom(76, 4));
    drawLabel(surface, result_.detail, body.cutBottom(30), theme::strong.in(theme::gold).centred());
    const auto counted =
        static_cast<double>(game_.position().progress.score) * easeOut(progress(0.2F, 1.1F));
    drawLabel(surface, grouped(std::llround(counted)), body,
              theme::headline.in(theme::white).centred());
}

Rect GridResultScreen::awardPlace() const {
    Rect body = layout().body;
    body.cutBottom(game_.objective() == Objective::EmptyBoard ? 70 : 176);
    return body;
}

void GridResultScreen::drawAward(Surface& surface) const {
    const Rect place = awardPlace();
    const GridPosition& position = game_.position();
    if (result_.isTriumph)
        drawRays(surface, place.centre(), place.height * 1.5F,
                 theme::gold.faded(0.4F * progress(0.2F, 0.5F)), shell().ambience().seconds / 5);
    if (starsToShow(position) > 0) {
        drawStarsWon(surface, place);
    } else if (!result_.isTriumph && game_.objective() == Objective::Goals) {
        drawGoalsLeft(surface, place);
    } else if (!result_.isTriumph && game_.objective() == Objective::EmptyBoard) {
        drawWell(surface, place.fitted(1));
        drawThumbnail(surface, place.fitted(1).inset(8), position.board);
    } else if (!result_.medal) {
        drawIllustration(surface, lookOf(game_.mode).picture(), 1, place.inset(10).fitted(1.5F),
                         theme::radius);
    } else {
        drawMedal(surface, *result_.medal, result_.emblem, place.centre(),
                  std::min(place.height, 220.F) * easeBack(progress(0.2F, 0.45F)));
    }
}

void GridResultScreen::drawStarsWon(Surface& surface, Rect place) const {
    for (int star = 0; star < 3; ++star) {
        drawIcon(surface, "star_empty", placeOfStar(place, star), 104);
        if (star < game_.position().stars())
            drawIcon(surface, "star_full", placeOfStar(place, star),
                     108 * easeBack(progress(momentOfStar(star), 0.3F)));
    }
}

void GridResultScreen::drawGoalsLeft(Surface& surface, Rect place) const {
    const GridPosition& position = game_.position();
    const int count = static_cast<int>(position.rules.goals.size());
    Rect row = place.atMost(110 * real(count), 128);
    surface.text("Still to go", row.cutTop(26).centre(), theme::body.in(theme::muted).centred());
    int index = 0;
    for (const Goal& goal : position.rules.goals)
        drawGoal(surface, row.column(index++, count), goal, position.remaining(goal));
}

void GridResultScreen::drawFeats(Surface& surface, Rect rect) const {
    const Feats& feats = game_.position().progress.feats;
    const ScopedTransform appearing(surface, {.opacity = progress(0.9F, 0.3F)});
    const Rect made =
        drawFeatLabel(surface, rect.cutRight(rect.width * 0.48F, theme::gap), "Specials made");
    drawLabel(surface, grouped(feats.bestMove),
              drawFeatLabel(surface, rect.column(0, 2, theme::gap), "Best move"),
              theme::figure.centred());
    drawLabel(surface, "×" + std::to_string(feats.longestCascade),
              drawFeatLabel(surface, rect.column(1, 2, theme::gap), "Longest cascade"),
              theme::figure.centred());
    int index = 0;
    for (const Special special : everySpecial) {
        const ScopedTransform unmade(surface, {.opacity = feats.made[special] > 0 ? 1 : 0.4F});
        Rect part = made.column(index++, everySpecial.size());
        drawTile(surface, sampleOf(special), {part.cutLeft(34, 1).centre(), 29});
        drawLabel(surface, std::to_string(feats.made[special]), part, theme::strong);
    }
}

void GridResultScreen::playAgain() {
    shell().playWhenReady({[game = game_] { return OpenedGame{anotherLike(game)}; }});
}

void GridResultScreen::goToChooser() {
    shell().goFromTitle(to::GridModes{});
    shell().go(lookOf(game_.mode).chooser(&game_));
}

} // namespace gemline::ui
