#include "ui/grid/panel/GoalPanel.hpp"

#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/widgets/Panels.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

constexpr auto colourTasks = std::to_array<Entry<char, Message>>({
    {'r', msgn("Collect {count} red gem", "Collect {count} red gems")},
    {'g', msgn("Collect {count} green gem", "Collect {count} green gems")},
    {'b', msgn("Collect {count} blue gem", "Collect {count} blue gems")},
    {'y', msgn("Collect {count} yellow gem", "Collect {count} yellow gems")},
    {'o', msgn("Collect {count} orange gem", "Collect {count} orange gems")},
    {'p', msgn("Collect {count} purple gem", "Collect {count} purple gems")},
    {'w', msgn("Collect {count} white gem", "Collect {count} white gems")},
});

constexpr auto specialTasks = std::to_array<Entry<Special, Message>>({
    {Special::Flame, msgn("Make {count} flame", "Make {count} flames")},
    {Special::Star, msgn("Make {count} star", "Make {count} stars")},
    {Special::Prism, msgn("Make {count} prism", "Make {count} prisms")},
    {Special::Nova, msgn("Make {count} nova", "Make {count} novas")},
});

} // namespace

void drawGoalPicture(Surface& surface, const Goal& goal, Point centre, float size) {
    goal.visit(
        [&](Goal::Points /*tag*/) { drawIcon(surface, "star_full", centre, size); },
        [&](Goal::Colour colour) { drawTile(surface, {colour.letter}, {centre, size}); },
        [&](Special special) { drawTile(surface, sampleOf(special), {centre, size * 0.9F}); },
        [&](Terrain terrain) { drawTile(surface, sampleOf(terrain), {centre, size * 0.9F}); });
}

Box goalBox(const Goal& goal, int left, float size) {
    Box picture = drawing([goal](Surface& surface, Rect rect) {
        drawGoalPicture(surface, goal, rect.centre(), rect.fitted(1).width);
    });
    Box tick =
        drawing([](Surface& surface, Rect rect) { drawTick(surface, rect.centre(), theme::good); });
    return column(0,
                  std::move(picture)
                      .wide(theme::glyphSize, size)
                      .tall(theme::glyphSize + theme::gap, size)
                      .grown(),
                  (left > 0 ? label(grouped(left), theme::figure.centred()) : std::move(tick))
                      .atLeast(0, lineHeight(theme::figure)))
        .described(
            spokenList({taskOf(goal), left > 0 ? trc("spoken", "{count} to go", {{"count", left}})
                                               : trc("spoken", "done")}));
}

std::string taskOf(const Goal& goal) {
    const Message task = goal.visit(
        [](Goal::Points /*tag*/) { return msgn("Score {count} point", "Score {count} points"); },
        [](Goal::Colour colour) { return lookUp(colourTasks, colour.letter); },
        [](Special special) { return lookUp(specialTasks, special); },
        [&](Terrain terrain) {
            return goal.amount > 0 ? lookOf(terrain).countedTask : lookOf(terrain).task;
        });
    return tr(task, {{"count", goal.amount}});
}

GoalPanel::GoalPanel(const GridPosition& position) {
    for (const Goal& goal : position.rules.goals)
        counters_.push_back({goal, position.remaining(goal)});
}

void GoalPanel::collect(const Wave& wave, const BoardGeometry& board, const Controls& controls,
                        Effects& effects) {
    for (Counter& counter : counters_) {
        for (const Cell cell : cellsCollectedFor(counter.goal, wave)) {
            if (counter.left <= std::ssize(counter.flying)) break;
            counter.flying.push_back(Effects::flightSeconds);
            effects.fly(board.pointAt(placeOf(cell)),
                        placeAmong(controls, idOf(counter)).at(0.5F, 0.33F),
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

Box GoalPanel::box(Shape shape) const {
    Boxes goals;
    for (const Counter& counter : counters_) {
        Box goal = goalBox(counter.goal, counter.left, shape == Shape::Wide ? 52 : 36)
                       .named(idOf(counter))
                       .grown();
        goal.children.back().control.style.zoom = 1 + 0.3F * counter.bump;
        goals.push_back(std::move(goal));
    }
    return card(row(theme::tight, std::move(goals)))
        .padded(theme::tight)
        .fitting()
        .onlyIf(!counters_.empty());
}

std::string GoalPanel::idOf(const Counter& counter) const {
    return "goal." + std::to_string(&counter - counters_.data());
}

} // namespace gemline::ui
