#include "ui/grid/board/BoardSpeech.hpp"

#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/Tiles.hpp"
#include "words/Labels.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

// TRANSLATORS: A screen reader says these: the colour of a gem, by itself.
constexpr auto spokenColours = std::to_array<Entry<char, Message>>({
    {'r', msgc("spoken", "red")},
    {'g', msgc("spoken", "green")},
    {'b', msgc("spoken", "blue")},
    {'y', msgc("spoken", "yellow")},
    {'o', msgc("spoken", "orange")},
    {'p', msgc("spoken", "purple")},
    {'w', msgc("spoken", "white")},
});

constexpr auto spokenSpecials = std::to_array<Entry<Special, Message>>({
    {Special::Flame, msgc("spoken", "flame")},
    {Special::Star, msgc("spoken", "star")},
    {Special::Prism, msgc("spoken", "prism")},
    {Special::Nova, msgc("spoken", "nova")},
});

constexpr auto spokenFixtures = [] {
    using enum Fixture::Kind;
    return std::to_array<Entry<Fixture::Kind, Message>>({
        {Entrance, msgc("spoken", "into portal {number}")},
        {Exit, msgc("spoken", "out of portal {number}")},
        {BeltLeft, msgc("spoken", "on a belt going left")},
        {BeltRight, msgc("spoken", "on a belt going right")},
        {BeltUp, msgc("spoken", "on a belt going up")},
        {BeltDown, msgc("spoken", "on a belt going down")},
        {RelicSpring, msgc("spoken", "on a spring of relics")},
        {FuseSpring, msgc("spoken", "on a spring of fuses")},
    });
}();

std::string spokenCursor(const Board& board, Cell cell) {
    constexpr auto sides = std::to_array<Entry<Direction, Message>>({
        {Direction::Up, msgc("spoken", "above: {piece}")},
        {Direction::Down, msgc("spoken", "below: {piece}")},
        {Direction::Left, msgc("spoken", "left: {piece}")},
        {Direction::Right, msgc("spoken", "right: {piece}")},
    });
    std::vector<std::string> parts{spokenContent(board, cell), spokenPlace(cell)};
    for (const auto& [direction, side] : sides) {
        const Cell beside = neighbour(cell, direction);
        if (board.size().contains(beside))
            parts.push_back(tr(side, {{"piece", spokenContent(board, beside)}}));
    }
    return spokenList(parts);
}

std::string spokenBoardRow(const Board& board, int row) {
    std::vector<std::string> parts{trc("spoken", "Row {row}", {{"row", row + 1}})};
    for (int col = 0; col < board.size().width; ++col)
        parts.push_back(spokenContent(board, {row, col}));
    return spokenList(parts);
}

std::string spokenSpecialsOn(const Board& board) {
    std::vector<std::string> parts;
    board.size().forEachCell([&](Cell cell) {
        if (board.at(cell).special != Special::None)
            parts.insert(parts.end(), {spokenContent(board, cell), spokenPlace(cell)});
    });
    return spokenList(parts);
}

std::string spokenShortFuses(const Board& board) {
    std::vector<std::string> parts;
    board.size().forEachCell([&](Cell cell) {
        if (const int fuse = board.at(cell).fuse; fuse > 0 && fuse <= shortFuse)
            parts.insert(parts.end(), {spokenContent(board, cell), spokenPlace(cell)});
    });
    return spokenList(parts);
}

} // namespace

std::string spokenPlace(Cell cell) {
    return trc("spoken", "row {row}, column {column}",
               {{"row", cell.row + 1}, {"column", cell.col + 1}});
}

std::string spokenContent(const Board& board, Cell cell) {
    const Tile tile = board.at(cell);
    std::string words;
    const Fixture fixture = board.fixtureAt(cell);
    const auto add = [&](Message word) {
        words += (words.empty() ? "" : " ") + tr(word, {{"number", fixture.number}});
    };
    if (tile.letter != cleared) add(lookUp(spokenColours, tile.letter));
    if (tile.special != Special::None) add(lookUp(spokenSpecials, tile.special));
    if (tile.isEmpty()) add(msgc("spoken", "empty"));
    for (const Terrain terrain : {tile.terrain, board.floorAt(cell)}) {
        if (terrain != Terrain::None) add(lookOf(terrain).name);
        if (terrain == Terrain::Fuse) words += ' ' + grouped(tile.fuse);
    }
    if (fixture != Fixture{}) add(lookUp(spokenFixtures, fixture.kind));
    return words;
}

std::string spokenColour(char letter) {
    return tr(lookUp(spokenColours, letter));
}

std::string boardInstructions() {
    return paragraphOf({tr("Arrows move the cursor. Space picks a gem; an arrow then swaps it."),
                        trc("spoken", "H gives a hint.")});
}

std::string spokenName(Special special) {
    return tr(lookUp(spokenSpecials, special));
}

std::string spokenSwap(Swap swap) {
    return trc("spoken", "Swap {one} with {other}",
               {{"one", spokenPlace(swap.from)}, {"other", spokenPlace(swap.to())}});
}

AccessibleItems describeBoard(const Board& board, const BoardMarks& marks) {
    AccessibleItems items;
    for (int row = 0; row < board.size().height; ++row)
        items.push_back({spokenBoardRow(board, row)});
    if (marks.hint) items.push_back({spokenSwap(*marks.hint), true});
    if (!marks.cursor) return items;
    items.push_back({marks.isPicked ? trc("spoken", "Picked. An arrow key swaps it.")
                                    : spokenCursor(board, *marks.cursor),
                     true});
    return items;
}

std::string spokenOutcome(const Progress& before, const GridTurn& turn, const GridPosition& after) {
    const Progress& now = after.progress;
    const int movesLeft = after.movesLeft();
    const bool isDepth = after.rules.digging.isOn();
    return spokenList(
        {trn("{count} gem cleared", "{count} gems cleared", now.gemsCleared - before.gemsCleared),
         isDepth ? "" : trn("{count} point", "{count} points", now.score - before.score),
         isDepth ? scoreIn(Mode::Mine, now.score)
                 : trc("spoken", "{score} in all", {{"score", now.score}}),
         after.rules.moveLimit > 0 ? trn("{count} move left", "{count} moves left", movesLeft) : "",
         now.feats.made != before.feats.made ? spokenSpecialsOn(after.board) : "",
         spokenShortFuses(after.board), turn.shuffled ? tr("No moves. Shuffling") : ""});
}

} // namespace gemline::ui
