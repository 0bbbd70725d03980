#include "core/grid/text/LevelChecks.hpp"

#include "core/grid/rules/TerrainDamage.hpp"
#include "core/grid/text/LevelSettings.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

std::optional<std::string> faultOfCell(Cell cell, const Board& layout) {
    if (layout.isMatched(cell)) return "These gems already match";
    if (layerOf(layout.at(cell).terrain) == Layer::Loose && isAtBottom(layout, cell))
        return "This relic is already at the bottom";
    return std::nullopt;
}

std::optional<std::string> faultOfGoal(const Goal& goal, const Level& level) {
    using Fault = std::optional<std::string>;
    const int colours = level.rules.colours;
    return goal.visit([](Goal::Points /*tag*/) { return Fault(); },
                      [&](Goal::Colour colour) -> Fault {
                          if (colourNumberOf(colour.letter) < static_cast<std::size_t>(colours))
                              return {};
                          return fmt::format("No {} gems come with {} colours",
                                             lookUp(colourNames, colour.letter), colours);
                      },
                      [](Special /*special*/) { return Fault(); },
                      [&](Terrain terrain) -> Fault {
                          if (level.layout.countOf(terrain) > 0) return {};
                          return fmt::format("The board has no {}", nameOf(terrain));
                      });
}

} // namespace

void requirePlayable(const Level& level, const LevelDraft& draft, const LevelCursor& cursor) {
    level.layout.size().forEachCell([&](Cell cell) {
        if (const auto fault = faultOfCell(cell, level.layout))
            cursor.refuse(*fault, draft.cellPlaces.begin()[cell.row].begin()[cell.col]);
    });
    const Goal* goal = level.rules.goals.begin();
    for (const int line : draft.linesOf(goalKey)) {
        if (const auto fault = faultOfGoal(*goal++, level)) cursor.refuse(*fault, {line});
    }
    if (level.deal(0).position().isOver())
        cursor.refuse("The board leaves no room for a move",
                      {draft.cellPlaces.front().front().line});
}

} // namespace gemline
