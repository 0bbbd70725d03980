#include "core/grid/text/LevelChecks.hpp"

#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/LevelSettings.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

constexpr auto sentencesOfFaults = [] {
    using enum LevelFault::Kind;
    return std::to_array<Named<LevelFault::Kind>>({
        {AlreadyMatched, "These gems already match"},
        {RelicAtBottom, "This relic is already at the bottom"},
        {FuseBurntOut, "This fuse has already burnt out. Give it 1 to 99 moves"},
        {PortalLacksExit, "This portal has no exit. Put ] with the same number in another cell"},
        {PortalLacksEntrance,
         "This portal has no entrance. Put [ with the same number in another cell"},
        {PortalRepeated, "Another portal has this number. Number them from 1 to 4, as [2 and ]2"},
        {BeltsMerge, "This belt runs into another"},
        {BeltOfOneCell, "A belt needs two cells or more, each pointing at the next"},
        {SpringAtBottom, "This spring is at the bottom, so its relics have nowhere to fall"},
        {SpringLacksGoal, "This spring needs a goal that counts relics, such as goal: relic 5"},
        {NoGoal, "The level needs a line such as goal: red 20"},
        {NoRoomForMove, "The board leaves no room for a move"},
    });
}();

std::string sentenceAboutGoal(const Goal& goal, const Level& level) {
    return goal.visit(
        [](Goal::Points /*tag*/) { return std::string(); },
        [&](Goal::Colour colour) {
            const GridRules& rules = level.rules;
            return fmt::format(
                "No {} gems come with {} colours", lookUp(colourNames, colour.letter),
                rules.colourOrder == usualColourOrder ? std::to_string(rules.colours) : "these");
        },
        [](Special /*special*/) { return std::string(); },
        [&](Terrain terrain) {
            const int count = level.layout.countOf(terrain);
            if (count == 0) return fmt::format("The board has no {}", nameOf(terrain));
            return fmt::format("The goal is {}, but the board has only {}", toString(goal), count);
        });
}

FilePlace placeOfFault(const LevelFault& fault, const LevelDraft& draft) {
    if (fault.cell) return draft.cellPlaces.begin()[fault.cell->row].begin()[fault.cell->col];
    if (!fault.goal) return {draft.cellPlaces.front().front().line};
    const Goals& goals = draft.rules.goals;
    return {draft.linesOf(goalKey).begin()[goals.about(fault.goal->subject) - goals.begin()]};
}

} // namespace

void requirePlayable(const Level& level, const LevelDraft& draft, const LevelCursor& cursor) {
    const std::vector<LevelFault> faults = faultsOf(level);
    if (faults.empty()) return;
    const LevelFault& fault = faults.front();
    cursor.refuse(fault.goal ? sentenceAboutGoal(*fault.goal, level)
                             : std::string(lookUp(sentencesOfFaults, fault.kind)),
                  placeOfFault(fault, draft));
}

} // namespace gemline
