#include "ui/grid/GridPanel.hpp"

#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

void drawFigure(Surface& surface, Rect card, std::string_view label, std::int64_t value,
                TextStyle style) {
    drawCard(surface, card);
    Rect inside = card.inset(12, 0).atMost(card.width, style.size + 26);
    drawLabel(surface, label, inside.cutTop(18), theme::small);
    drawLabel(surface, grouped(value), inside, style);
}

std::string subtitleOf(const GridSession& game) {
    std::string text = fmt::format("Seed {}", game.seed);
    if (game.modeRules().isDated()) text = "Par " + grouped(game.par);
    if (game.modeRules().isFromBook()) text = "Clear the board";
    if (game.ownBoard) text = fmt::format("Own board · seed {}", game.seed);
    return game.isAssisted() ? text + " · assisted" : text;
}

} // namespace

int secondsLeft(const GridSession& game) {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(game.timeLeft()).count());
}

GridPanel::GridPanel(const GridSession& game)
    : score_(static_cast<double>(game.position().progress.score), 0.5) {
    catchUp(game);
}

void GridPanel::catchUp(const GridSession& game) {
    const GridPosition& position = game.position();
    if (position.progress.level > progress_.level) levelBar_.jump(0);
    progress_ = position.progress;
    available_ = position.legalMoves().size();
    gemsLeft_ = position.board.gemCount();
    levelBar_.aim(real(progress_.levelGems) / real(std::max(position.levelTarget(), 1)));
}

bool GridPanel::advance(Tick tick, std::int64_t seenScore) {
    score_.aim(static_cast<double>(seenScore));
    const bool scoreMoved = score_.advance(tick.sliding());
    return levelBar_.advance(tick.sliding() / 2) || scoreMoved;
}

void GridPanel::draw(Surface& surface, const GridLayout& layout, const GridSession& game) const {
    Rect heading = layout.heading.inset(4, 0);
    drawLabel(surface, game.title(), heading.cutTop(30), theme::large);
    drawLabel(surface, subtitleOf(game), heading.cutTop(18), theme::small);

    const bool puzzle = game.modeRules().isFromBook();
    drawFigure(surface, layout.score, puzzle ? "Gems left" : "Score",
               puzzle ? gemsLeft_ : score_.rounded(), theme::title.in(theme::gold));
    drawFigure(surface, layout.counts.column(0, 2, theme::gap), "Moves",
               game.position().progress.moves, theme::large);
    drawFigure(surface, layout.counts.column(1, 2, theme::gap), "Available", available_,
               theme::large);

    const Gauge gauge = gaugeOf(game);
    if (gauge.fraction < 0)
        return drawFigure(surface, layout.gauge, gauge.label, progress_.gemsCleared, theme::large);
    drawCard(surface, layout.gauge);
    Rect inside = layout.gauge.inset(12, 0).atMost(layout.gauge.width, 40);
    drawBar(surface, inside.cutBottom(10, 6), gauge.fraction, gauge.colour);
    drawLabel(surface, gauge.label, inside, theme::small);
    drawLabel(surface, gauge.value, inside, theme::strong.right());
}

GridPanel::Gauge GridPanel::gaugeOf(const GridSession& game) const {
    const GridRules& rules = game.position().rules;
    if (game.isTimed()) {
        const int left = secondsLeft(game);
        return {"Time", fmt::format("{}:{:02}", left / 60, left % 60),
                real(left) / real(rules.time.startSeconds), left <= 10 ? theme::bad : theme::focus};
    }
    if (rules.moveLimit > 0) {
        const int left = rules.moveLimit - game.position().progress.moves;
        return {"Moves left", std::to_string(left), real(left) / real(rules.moveLimit),
                theme::focus};
    }
    if (rules.levels.firstGems == 0) return {"Gems cleared", "", -1, {}};
    return {fmt::format("Level {}", progress_.level), fmt::format("Points ×{}", progress_.level),
            levelBar_.value(), theme::good};
}

} // namespace gemline::ui
