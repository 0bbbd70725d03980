#include "core/grid/workshop/LevelEditor.hpp"

#include "core/grid/workshop/GoalEdits.hpp"
#include "core/grid/workshop/Painting.hpp"

#include <cstdlib>
#include <utility>

namespace gemline {
namespace {

constexpr std::size_t mostChangesKept = 500;

Direction stepTowards(Cell from, Cell to) {
    if (std::abs(to.col - from.col) >= std::abs(to.row - from.row))
        return to.col < from.col ? Direction::Left : Direction::Right;
    return to.row < from.row ? Direction::Up : Direction::Down;
}

Direction clockwiseFrom(Direction direction) {
    using enum Direction;
    constexpr auto next = std::to_array<Entry<Direction, Direction>>(
        {{Up, Right}, {Right, Down}, {Down, Left}, {Left, Up}});
    return lookUp(next, direction);
}

LevelCell mirrorImageOf(LevelCell brush) {
    const auto way = rulesOf(brush.fixture).carries;
    if (way == Direction::Left || way == Direction::Right)
        brush.fixture = beltTowards(opposite(*way));
    return brush;
}

} // namespace

Level blankLevel() {
    constexpr BoardSize usualSize{8, 8};
    Level level{{}, levelRules, resized(Board::empty(1, 1), usualSize)};
    level.rules.moveLimit = 20;
    return level;
}

void LevelEditor::beginStroke(Cell cell) {
    lastSubject_.clear();
    const LevelCell there = cellOf(level_.layout, cell);
    if (tool == Tool::Picker) {
        brush =
            there.fixture.isPortalEnd() ? LevelCell{.tile = {}, .fixture = there.fixture} : there;
        tool = Tool::Brush;
    } else if (brush.fixture.isPortalEnd()) {
        placePortalEnd(cell);
    } else if (tool == Tool::Fill) {
        paint(regionAround(level_.layout, cell), brush);
    } else {
        if (const auto way = rulesOf(there.fixture).carries; way && rulesOf(brush.fixture).carries)
            brush.fixture = beltTowards(clockwiseFrom(*way));
        paint({cell}, brush);
        strokeAt_ = strokeStart_ = cell;
    }
}

void LevelEditor::strokeTo(Cell cell) {
    while (strokeAt_ && strokeAt_ != cell) {
        const Direction way = stepTowards(*strokeAt_, cell);
        const Cell last = std::exchange(*strokeAt_, neighbour(*strokeAt_, way));
        if (rulesOf(brush.fixture).carries) brush.fixture = beltTowards(way);
        // A loop is closed by coming back to its first cell, which must keep its own way.
        const bool closesLoop = rulesOf(brush.fixture).carries && strokeAt_ == strokeStart_;
        paint({last, closesLoop ? last : *strokeAt_}, brush);
    }
}

void LevelEditor::change(const std::function<void(Level&)>& edit, const std::string& subject) {
    Level before = level_;
    edit(level_);
    if (level_ == before) return;
    future_.clear();
    if (std::exchange(lastSubject_, subject) == subject && !subject.empty()) return;
    if (past_.size() == mostChangesKept) past_.erase(past_.begin());
    past_.push_back(std::move(before));
}

void LevelEditor::resize(BoardSize size) {
    change([size](Level& level) {
        const BoardSize allowed{levelSides.clamp(size.height), levelSides.clamp(size.width)};
        matchGoalsToBoard(level, std::exchange(level.layout, resized(level.layout, allowed)));
    });
}

void LevelEditor::paint(const std::vector<Cell>& cells, const LevelCell& with) {
    const auto edit = [&](Level& level) {
        Board& layout = level.layout;
        const Board before = layout;
        for (const Cell cell : cells) {
            const Cell image{cell.row, layout.size().width - 1 - cell.col};
            if (isMirrored && !with.fixture.isPortalEnd())
                put(layout, image, paintedOver(cellOf(layout, image), mirrorImageOf(with)));
            put(layout, cell, paintedOver(cellOf(layout, cell), with));
        }
        matchGoalsToBoard(level, before);
    };
    change(edit, "stroke");
}

/// One click sets an entrance, and the next its exit. A click on either end takes it away.
void LevelEditor::placePortalEnd(Cell cell) {
    if (level_.layout.fixtureAt(cell).isPortalEnd())
        return change([cell](Level& level) { level.layout.setFixture(cell, {}); });
    if (const auto end = nextPortalEnd(level_.layout)) paint({cell}, {.tile = {}, .fixture = *end});
}

void LevelEditor::travel(std::vector<Level>& from, std::vector<Level>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(level_, std::move(from.back())));
    from.pop_back();
    lastSubject_.clear();
    endStroke();
}

} // namespace gemline
