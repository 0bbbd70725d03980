#include "ui/grid/panel/GridPanel.hpp"

#include "core/grid/rules/Shaft.hpp"
#include "core/standing/DailyStanding.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/challenge/ChallengeWords.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/widgets/Panels.hpp"
#include "words/Dates.hpp"
#include "words/Labels.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr int fewMoves = 5;

std::string nameOfBoard(const GridSession& game) {
    switch (game.source()) {
    case BoardSource::PuzzleBook: return tr("Clear the board");
    case BoardSource::Level:
    case BoardSource::Trail:
    case BoardSource::DatedLevel: return titleOfLevel(game.level);
    case BoardSource::Date:
    case BoardSource::Shaft:
    case BoardSource::Dealt: break;
    }
    return game.day() ? shortDate(*game.day()) : "";
}

/// Which board this is, or whose.
Box subtitleOf(const GridSession& game) {
    const std::string mark = assistedMark(game.isAssisted());
    if (!game.challenge) return text(factsOf({nameOfBoard(game), mark}), theme::small.centred());
    const std::string& sender = game.challenge->sender;
    Box rival = sender.empty()
                    ? text(tr("Against a friend"), theme::small.centred())
                    : nameLabel(tr("Against {name}", {{"name", sender}}), theme::small.centred());
    return column(0, std::move(rival), text(mark, theme::small.centred()));
}

/// A bar up to the last of three marks, each of which lights up as the score passes it.
template <class DrawMark>
void drawMilestones(Surface& surface, Rect line, std::int64_t score,
                    const std::array<std::int64_t, 3>& marks, DrawMark drawMark) {
    const Rect bar = line.inset(10, 0).atMost(line.width, 8);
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
                                isLit ? 28 : 22,
                                isLit ? theme::pure : theme::muted.towards(theme::night, 0.3F));
                   });
}

} // namespace

Box headingCard(const GridSession& game) {
    const Colour accent = worldOf(game, game.position().progress).palette.accent;
    return titleCard(labelOfGame(game), accent, subtitleOf(game));
}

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
    blocksToDig_ = blocksAboveLine(position);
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

Box GridPanel::scoreCard(const GridSession& game) const {
    if (game.objective() != Objective::EmptyBoard)
        return numberCard(scoreIn(game.mode, score_.rounded()), target(game));
    // TRANSLATORS: It stands under the number.
    Box caption = text(trn("gem left", "gems left", gemsLeft_), theme::small.centred());
    return numberCard(grouped(gemsLeft_),
                      column(0, std::move(caption), game.challenge ? target(game) : nothing()));
}

/// What the score is to be measured against: a friend's, stars, medals or the best so far.
Box GridPanel::target(const GridSession& game) const {
    constexpr float marksHeight = 20;
    if (game.challenge)
        return text(targetOf(*game.challenge), theme::small.in(theme::white).centred());
    const std::int64_t score = score_.rounded();
    if (const StarScores stars = game.position().rules.stars; stars.areSet()) {
        return drawing([score, stars, hasWon = progress_.hasWon](Surface& surface, Rect line) {
                   drawMilestones(surface, line, score, {stars.two / 2, stars.two, stars.three},
                                  [&](std::size_t star, Point at, bool isPassed) {
                                      drawIcon(surface,
                                               isPassed || (star == 0 && hasWon) ? "star_full"
                                                                                 : "star_empty",
                                               at, 22);
                                  });
               })
            .fixedHeight(marksHeight);
    }
    if (game.recording() == Recording::DailyMedal)
        return drawing([score, &game](Surface& surface, Rect line) {
                   drawMedalMarks(surface, line, score, game);
               })
            .fixedHeight(marksHeight);
    if (game.recording() == Recording::Nothing)
        return text(tr("Not recorded"), theme::small.centred());
    // After the first descent, the advice counts the blocks.
    if (blocksToDig_ > 0 && best_ == 0 && score == 0)
        return text(trn("{count} block to dig", "{count} blocks to dig", blocksToDig_),
                    theme::small.centred());
    if (best_ == 0) return text(tr("Set your first best"), theme::small.centred());
    if (score > best_) return text(tr("New best!"), theme::small.in(theme::gold).centred());
    return text(tr("Best {score}", {{"score", scoreIn(game.mode, best_)}}), theme::small.centred());
}

Gauge GridPanel::gaugeOf(const GridSession& game) const {
    const GridRules& rules = game.position().rules;
    if (game.isTimed()) {
        const int left = secondsLeft(game);
        return {tr("Time"), fmt::format("{}:{:02}", left / 60, left % 60),
                real(left) / real(rules.time.startSeconds),
                left <= urgentSeconds ? theme::bad : theme::focus, urgencyOf(game).value_or(0)};
    }
    if (rules.moveLimit > 0) {
        const int unseenMoves = game.position().progress.movesEarned - progress_.movesEarned;
        const int left = static_cast<int>(
            std::lround(real(game.position().movesLeft() - unseenMoves) * unspent_.value()));
        const bool isShort = left <= fewMoves && rules.refill && !game.position().progress.hasWon;
        return {tr("Moves left"), std::to_string(left), real(left) / real(rules.moveLimit),
                isShort ? theme::bad : theme::focus};
    }
    if (lookOf(game.mode).gemsAWorld > 0)
        return {worldOf(game, progress_).title(), "", bar_.value(), theme::good};
    if (rules.stageBar.firstGems == 0) return {tr("Gems"), grouped(progress_.gemsCleared), -1, {}};
    return {tr("Level {number}", {{"number", progress_.stage}}),
            fmt::format("×{}", progress_.stage), bar_.value(), theme::good};
}

} // namespace gemline::ui
