#include "core/codes/GridBody.hpp"

#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/LevelText.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>

namespace gemline {
namespace {

// Every range and every order in this file is part of the format.
constexpr Range<int> codedColours{4, 7};
constexpr Range<int> codedSides{1, 32};
constexpr Range<int> codedStarScores{0, std::numeric_limits<int>::max()};
constexpr Range<int> codedGoalCounts{0, 3};
constexpr std::array codedDirections{Direction::Up, Direction::Down, Direction::Left,
                                     Direction::Right};
constexpr std::string_view codedColourLetters = "rgbyopw";

/// The kinds of cell on a board, as a level file writes them, and the kind of each cell.
struct CodedBoard {
    BoardSize size;
    bool hasTerrain = false;
    std::vector<std::string> kinds{};
    std::vector<int> cells{};
};

CodedBoard codedFormOf(const Board& board) {
    CodedBoard coded{board.size(), board.hasTerrain()};
    board.size().forEachCell([&](Cell cell) {
        const std::string word = toString(cellOf(board, cell));
        const auto kind = std::ranges::find(coded.kinds, word) - coded.kinds.begin();
        if (kind == std::ssize(coded.kinds)) coded.kinds.push_back(word);
        coded.cells.push_back(static_cast<int>(kind));
    });
    return coded;
}

Board boardOfCodedForm(const CodedBoard& coded) {
    Board board = Board::empty(coded.size.height, coded.size.width);
    if (coded.hasTerrain) board.enableTerrain();
    coded.size.forEachCell([&](Cell cell) {
        const auto kind = static_cast<std::size_t>(coded.cells.at(coded.size.ordinalOf(cell)));
        put(board, cell, parseLevelCell(coded.kinds.at(kind)));
    });
    return board;
}

} // namespace

void visitColourCount(BodyFields fields, GridRules& rules) {
    fields.number(rules.colours, codedColours);
}

/// Each is chosen from those that are left, so no body can name a colour twice.
void visitColourOrder(BodyFields fields, GridRules& rules) {
    std::string left(codedColourLetters);
    for (char& letter : rules.colourOrder) {
        auto place = static_cast<int>(left.find(letter));
        fields.number(place, {0, static_cast<int>(left.size()) - 1});
        letter = left.at(static_cast<std::size_t>(place));
        std::erase(left, letter);
    }
}

void visitGoals(BodyFields fields, GridRules& rules) {
    std::vector<std::string> goals;
    for (const Goal& goal : rules.goals) goals.push_back(toString(goal));
    fields.length(goals, codedGoalCounts);
    rules.goals = {};
    for (std::string& goal : goals) {
        fields.text(goal, codedKeyword);
        rules.goals.add(parseGoal(goal));
    }
    if (goals.empty()) return;
    for (int* score : {&rules.stars.two, &rules.stars.three})
        fields.number(*score, codedStarScores);
}

void visitBoard(BodyFields fields, Board& board) {
    CodedBoard coded = codedFormOf(board);
    fields.number(coded.size.height, codedSides);
    fields.number(coded.size.width, codedSides);
    fields.flag(coded.hasTerrain);
    fields.length(coded.kinds, {1, coded.size.cells()});
    for (std::string& kind : coded.kinds) fields.text(kind, codedKeyword);
    coded.cells.resize(static_cast<std::size_t>(coded.size.cells()));
    for (int& kind : coded.cells)
        fields.number(kind, {0, static_cast<int>(coded.kinds.size()) - 1});
    board = boardOfCodedForm(coded);
}

void visitMove(BodyFields fields, Swap& move, BoardSize size) {
    auto direction = static_cast<int>(std::ranges::find(codedDirections, move.direction) -
                                      codedDirections.begin());
    fields.number(move.from.row, {0, size.height - 1});
    fields.number(move.from.col, {0, size.width - 1});
    fields.number(direction, {0, codedDirections.size() - 1});
    move.direction = codedDirections.at(static_cast<std::size_t>(direction));
}

} // namespace gemline
