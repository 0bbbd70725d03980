#include "ui/grid/panel/GridPanel.hpp"

#include "core/standing/DailyStanding.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/modes/ModeLooks.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr int fewMoves = 5;

/// Which board this is.
std::string subtitleOf(const GridSession& game) {
    switch (game.source()) {
    case BoardSource::PuzzleBook: return "Clear the board";
    case BoardSource::Level: return game.level.title;
    case BoardSource::Date:
    case BoardSource::Dealt: break;
    }
    return game.day() ? game.day()->toString() : fmt::format("Seed {}", game.seed);
}

/// A bar up to the last of three marks, each of which lights up as the score passes it.
template <class DrawMark>
void drawMilestones(Surface& surface, Rect line, std::int64_t score,
                    const std::array<std::int64_t, 3>& marks, DrawMark drawMark) {
    const Rect bar = line.inset(8, 0).atMost(line.width, 8);
    const auto shareOf = [&](std::int64_t points) {
        return real(points) / real(std::max<std::int64_t>(marks.back(), 1));
    };
    drawBar(surface, bar, shareOf(score), theme::gold);
    constexpr float spacing = 0.15F;
    float most = 1;
    for (std::size_t index = marks.size(); index-- > 0;) {
        const float share =
            std::max(std::min(shareOf(marks.at(index)), most), spacing * real(index));
        drawMark(index, bar.at(share, 0.5F), score >= marks.at(index));
        most = share - spacing;
    }
}

void drawMedalMarks(Surface& surface, Rect line, std::int64_t score, const GridSession& game) {
    constexpr std::array medals{Medal::Bronze, Medal::Silver, Medal::Gold};
    std::array<std::int64_t, 3> marks{};
    std::ranges::transform(medals, marks.begin(),
                           [&](Medal medal) { return scoreForMedal(medal, game.par); });
    const Medal earned = medalFor(score, game.par, game.isAssisted());
    drawMilestones(surface, line, score, marks,
                   [&](std::size_t index, Point at, bool /*isPassed*/) {
                       const bool isLit = medals.at(index) <= earned;
                       drawIcon(surface, fmt::format("medal_{}", nameOf(medals.at(index))), at,
                                isLit ? 32 : 24,
                                isLit ? theme::pure : theme::muted.towards(theme::night, 0.3F));
                   });
}

} // namespace

int secondsLeft(const GridSession& game) {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(game.timeLeft()).count());
}

std::optional<float> urgencyOf(const GridSession& game) {
    if (!game.isClockRunning() || secondsLeft(game) > urgentSeconds) return std::nullopt;
    const float second = real(game.timeLeft().count() % 1000) / 1000;
    return second * second;
}

GridPanel::GridPanel(const GridSession& game, std::int64_t best)
    : best_(best), hasPassedBest_(game.position().progress.score > best),
      score_(static_cast<double>(game.position().progress.score), 0.5) {
    catchUp(game);
}

void GridPanel::catchUp(const GridSession& game) {
    const GridPosition& position = game.position();
    if (&worldOf(game, position.progress) != &worldOf(game, progress_)) bar_.jump(0);
    progress_ = position.progress;
    unspent_.jump(progress_.hasWon ? 0 : 1);
    gemsLeft_ = position.board.gemCount();
    const int stretch = lookOf(game.mode).gemsAWorld;
    bar_.aim(stretch > 0 ? real(progress_.gemsCleared % stretch) / real(stretch)
                         : real(progress_.stageGems) / real(std::max(position.stageTarget(), 1)));
}

bool GridPanel::advance(Tick tick, std::int64_t seenScore) {
    score_.aim(static_cast<double>(seenScore));
    bool moved = score_.advance(tick.sliding() / 2);
    moved |= unspent_.advance(tick.sliding() / 5);
    return bar_.advance(tick.sliding() / 2) || moved;
}

bool GridPanel::takeNewBest() {
    return best_ > 0 && score_.rounded() > best_ && !std::exchange(hasPassedBest_, true);
}

void GridPanel::draw(Surface& surface, const GridLayout& layout, const GridSession& game) const {
    drawCard(surface, layout.heading);
    Rect heading = layout.heading.inset(10, 0).atMost(layout.heading.width, 46);
    drawLabel(surface, game.day() ? capitalised(nameOf(game.mode)) : game.title(),
              heading.cutTop(28), theme::figure.in(surface.palette.accent).centred());
    drawLabel(surface, subtitleOf(game) + (game.isAssisted() ? " · assisted" : ""), heading,
              theme::small.centred());
    drawScore(surface, layout.score, game);

    const Gauge gauge = gaugeOf(game);
    drawCard(surface, layout.gauge);
    Rect inside = layout.gauge.inset(12, 0).atMost(layout.gauge.width, 46);
    if (gauge.fraction >= 0)
        drawBar(surface, inside.cutBottom(10, 4), gauge.fraction, gauge.colour);
    const TextStyle value = (gauge.value.size() <= 4 ? theme::title : theme::figure)
                                .in(gauge.colour == theme::bad ? theme::bad : theme::white)
                                .right();
    drawLabel(surface, gauge.value, inside.cutRight(surface.widthOf(gauge.value, value) + 1, 4),
              value.zoomed(1 + 0.25F * gauge.throb));
    drawLabel(surface, gauge.label, inside, theme::strong);
}

void GridPanel::drawScore(Surface& surface, Rect card, const GridSession& game) const {
    drawCard(surface, card);
    Rect inside = card.inset(10, 0).atMost(card.width, 74);
    const Rect target = inside.cutBottom(28);
    if (game.objective() == Objective::EmptyBoard) {
        drawLabel(surface, std::to_string(gemsLeft_), inside,
                  theme::title.in(theme::gold).centred());
        return drawLabel(surface, gemsLeft_ == 1 ? "gem left" : "gems left", target,
                         theme::body.centred());
    }
    drawLabel(surface, grouped(score_.rounded()), inside, theme::title.in(theme::gold).centred());
    drawTarget(surface, target, game);
}

/// What the score is to be measured against: stars, medals or the best so far.
void GridPanel::drawTarget(Surface& surface, Rect line, const GridSession& game) const {
    const std::int64_t score = score_.rounded();
    if (const StarScores stars = game.position().rules.stars; stars.areSet()) {
        return drawMilestones(
            surface, line, score, {stars.two / 2, stars.two, stars.three},
            [&](std::size_t star, Point at, bool isPassed) {
                drawIcon(surface,
                         (isPassed || (star == 0 && progress_.hasWon)) ? "star_full" : "star_empty",
                         at, 24);
            });
    }
    if (game.recording() == Recording::DailyMedal)
        return drawMedalMarks(surface, line, score, game);
    if (game.recording() == Recording::Nothing)
        return drawLabel(surface, "Not recorded", line, theme::small.centred());
    if (best_ == 0) return drawLabel(surface, "Set your first best", line, theme::small.centred());
    if (score > best_) return drawTag(surface, "New best!", line.centre(), theme::gold);
    drawLabel(surface, "Best " + grouped(best_), line, theme::body.in(theme::muted).centred());
}

GridPanel::Gauge GridPanel::gaugeOf(const GridSession& game) const {
    const GridRules& rules = game.position().rules;
    if (game.isTimed()) {
        const int left = secondsLeft(game);
        return {"Time", fmt::format("{}:{:02}", left / 60, left % 60),
                real(left) / real(rules.time.startSeconds),
                left <= urgentSeconds ? theme::bad : theme::focus, urgencyOf(game).value_or(0)};
    }
    if (rules.moveLimit > 0) {
        const int left = static_cast<int>(
            std::lround(real(rules.moveLimit - game.position().progress.moves) * unspent_.value()));
        const bool isShort = left <= fewMoves && rules.refill && !game.position().progress.hasWon;
        return {"Moves left", std::to_string(left), real(left) / real(rules.moveLimit),
                isShort ? theme::bad : theme::focus};
    }
    if (lookOf(game.mode).gemsAWorld > 0)
        return {worldOf(game, progress_).title, "", bar_.value(), theme::good};
    if (rules.stageBar.firstGems == 0) return {"Gems", grouped(progress_.gemsCleared), -1, {}};
    return {fmt::format("Level {}", progress_.stage), fmt::format("×{}", progress_.stage),
            bar_.value(), theme::good};
}

} // namespace gemline::ui
