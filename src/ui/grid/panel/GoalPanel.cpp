#include "ui/grid/panel/GoalPanel.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Tiles.hpp"

#include <fmt/format.h>

namespace gemline::ui {

void drawGoalPicture(Surface& surface, const Goal& goal, Point centre, float size) {
    goal.visit(
        [&](Goal::Points /*tag*/) { drawIcon(surface, "star_full", centre, size); },
        [&](Goal::Colour colour) { drawTile(surface, {colour.letter}, {centre, size}); },
        [&](Special special) { drawTile(surface, sampleOf(special), {centre, size * 0.9F}); },
        [&](Terrain terrain) { drawTile(surface, {.terrain = terrain}, {centre, size * 0.9F}); });
}

void drawGoal(Surface& surface, Rect rect, const Goal& goal, int left) {
    const Rect count = rect.cutBottom(26);
    drawGoalPicture(surface, goal, rect.centre(), std::min(rect.width, rect.height));
    if (left > 0) return drawLabel(surface, grouped(left), count, theme::figure.centred());
    drawTick(surface, count.centre(), theme::good);
}

std::string taskOf(const Goal& goal) {
    return goal.visit(
        [&](Goal::Points /*tag*/) { return "Score " + grouped(goal.amount); },
        [&](Goal::Colour colour) {
            return fmt::format("Collect {} {}", goal.amount, lookUp(colourNames, colour.letter));
        },
        [&](Special special) { return "Make " + counted(goal.amount, nameOf(special)); },
        [](Terrain terrain) { return std::string(lookOf(terrain).task); });
}

GoalPanel::GoalPanel(const GridPosition& position) {
    for (const Goal& goal : position.rules.goals)
        counters_.push_back({goal, position.remaining(goal)});
}

void GoalPanel::collect(const Wave& wave, const BoardGeometry& board, Rect place,
                        Effects& effects) {
    for (Counter& counter : counters_) {
        for (const Cell cell : cellsCollectedFor(counter.goal, wave)) {
            if (counter.left <= std::ssize(counter.flying)) break;
            counter.flying.push_back(Effects::flightSeconds);
            effects.fly(board.pointAt(ui::placeOf(cell)), placeOf(counter, place).at(0.5F, 0.33F),
                        [goal = counter.goal, size = std::min(board.cell, 60.F)](
                            Surface& surface, Point at, float scale) {
                            drawGoalPicture(surface, goal, at, size * scale);
                        });
        }
    }
}

bool GoalPanel::advance(Tick tick, const GridPosition* settled, std::int64_t seenScore) {
    bool changed = false;
    for (Counter& counter : counters_) {
        const int before = counter.left;
        changed |= counter.bump > 0 || !counter.flying.empty();
        counter.bump = std::max(counter.bump - 4 * tick.sliding(), 0.F);
        for (float& seconds : counter.flying) seconds -= tick.sliding();
        counter.left -= static_cast<int>(
            std::erase_if(counter.flying, [](float seconds) { return seconds <= 0; }));
        if (settled != nullptr && counter.flying.empty())
            counter.left = settled->remaining(counter.goal);
        if (std::holds_alternative<Goal::Points>(counter.goal.subject)) {
            counter.left =
                static_cast<int>(std::max<std::int64_t>(counter.goal.amount - seenScore, 0));
        }
        if (counter.left != before) counter.bump = 1;
        changed |= counter.left != before;
    }
    return changed;
}

void GoalPanel::draw(Surface& surface, Rect place) const {
    if (counters_.empty()) return;
    drawCard(surface, place);
    for (const Counter& counter : counters_) {
        const Rect column = placeOf(counter, place);
        const std::string task = taskOf(counter.goal);
        const std::string words = counters_.size() == 1 ? task : task.substr(0, task.find(' '));
        drawLabel(surface, words, {column.x, place.y + 6, column.width, 20},
                  theme::small.centred());
        drawGoal(surface, column.inset(-4 * counter.bump), counter.goal, counter.left);
    }
}

Rect GoalPanel::placeOf(const Counter& counter, Rect place) const {
    place = place.inset(6);
    place.cutTop(22);
    return place.column(static_cast<int>(&counter - counters_.data()),
                        static_cast<int>(counters_.size()));
}

} // namespace gemline::ui
