#include "core/grid/workshop/GoalEdits.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace gemline {
namespace {

constexpr int usualGifts = 4;
constexpr int mostGifts = 99;

bool hasSpringOf(Terrain terrain, const Board& layout) {
    bool found = false;
    layout.size().forEachCell(
        [&](Cell cell) { found |= rulesOf(layout.fixtureAt(cell)).gives == terrain; });
    return found;
}

/// Empty if the board neither has nor gives any.
std::optional<Goal> goalOfTerrain(Terrain terrain, const Board& layout) {
    if (!isObstacle(terrain) || familyOf(terrain) != terrain) return std::nullopt;
    if (hasSpringOf(terrain, layout)) return Goal{terrain, usualGifts};
    return layout.countOf(terrain) > 0 ? std::optional(Goal{terrain}) : std::nullopt;
}

/// With no `goal`, the one about `subject` is removed. A fourth is passed over.
void setGoal(Goals& goals, const Goal::Subject& subject, const std::optional<Goal>& goal) {
    Goals changed;
    for (const Goal& old : goals) {
        if (old.subject != subject || goal) changed.add(old.subject == subject ? *goal : old);
    }
    if (goal && changed.about(subject) == nullptr && changed.size() < Goals::most)
        changed.add(*goal);
    goals = changed;
}

int steppedCountOfTerrain(const Goal& goal, Terrain terrain, const Board& layout, int by) {
    if (hasSpringOf(terrain, layout)) return std::clamp(goal.amount + by, 1, mostGifts);
    const int all = layout.countOf(terrain);
    const int amount = std::max((goal.amount == 0 ? all : goal.amount) + by, 1);
    return amount >= all ? 0 : amount;
}

} // namespace

std::vector<Goal> goalsOnOffer(const Level& level) {
    std::vector<Goal> goals;
    for (const Terrain terrain : allOf<Terrain>()) {
        if (const auto goal = goalOfTerrain(terrain, level.layout)) goals.push_back(*goal);
    }
    const Colours colours = level.rules.coloursInPlay();
    for (const char letter : colours.letters()) goals.push_back({Goal::Colour{letter}, 30});
    for (const Special special : everySpecial)
        goals.push_back({special, special == Special::Flame ? 4 : 1});
    goals.push_back({Goal::Points{}, 5000});
    return goals;
}

void toggleGoal(Level& level, const Goal& goal) {
    const bool hasIt = level.rules.goals.about(goal.subject) != nullptr;
    setGoal(level.rules.goals, goal.subject, hasIt ? std::nullopt : std::optional(goal));
}

void stepGoal(Level& level, const Goal& goal, int by) {
    const auto stepped = [&](int step) {
        return std::clamp(goal.amount + by * step, step, goalAmounts.most);
    };
    const int amount = goal.visit(
        [&](Goal::Points /*tag*/) { return stepped(500); },
        [&](Goal::Colour /*colour*/) { return stepped(5); },
        [&](Special /*special*/) { return stepped(1); },
        [&](Terrain terrain) { return steppedCountOfTerrain(goal, terrain, level.layout, by); });
    setGoal(level.rules.goals, goal.subject, Goal{goal.subject, amount});
}

void toggleColour(Level& level, char letter) {
    std::string letters(level.rules.coloursInPlay().letters());
    if (std::erase(letters, letter) == 0) letters += letter;
    if (std::ssize(letters) < fewestColours) return;
    level.rules.colours = static_cast<int>(letters.size());
    level.rules.colourOrder = colourOrderStartingWith(letters);
    setGoal(level.rules.goals, Goal::Colour{letter}, std::nullopt);
}

void matchGoalsToBoard(Level& level, const Board& before) {
    for (const Terrain terrain : allOf<Terrain>()) {
        const auto goal = goalOfTerrain(terrain, level.layout);
        if (goal != goalOfTerrain(terrain, before)) setGoal(level.rules.goals, terrain, goal);
    }
}

} // namespace gemline
