#include "core/grid/generator/Playtest.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/search/Nearness.hpp"

namespace gemline::generator {
namespace {

constexpr int hastyPlayouts = 128;
/// The move itself and the notes on it cost as much as so many moves that are only tried.
constexpr int triesATurn = 3;

template <class Test>
int countCells(const Board& board, Test test) {
    int count = 0;
    board.size().forEachCell([&](Cell cell) { count += test(cell) ? 1 : 0; });
    return count;
}

struct TesterChoice {
    Swap move;
    int tries;
};

TesterChoice choiceBy(Tester tester, const GridPosition& position, const SwapList& legal,
                      Random& random) {
    if (tester == Tester::Random) return {randomSwap(legal, random), 0};
    if (tester == Tester::Casual) return {casualMove(position, random), legal.size()};
    GridPosition unshuffled = position;
    unshuffled.rules.reshuffle = false; // Or every trial would list its moves, to no purpose.
    return {bestForGoalsBy(hastyPlayouts, unshuffled), hastyPlayouts};
}

} // namespace

int obstaclesOn(const Board& board) {
    return countCells(board, [&](Cell cell) {
        return isObstacle(board.at(cell).terrain) || isObstacle(board.floorAt(cell));
    });
}

Playtest::Playtest(const Level& level, Tester tester, Seed seed)
    : game_(level.deal(seed)), tester_(tester), random_(~seed),
      nearness_(nearnessToGoals(game_.position())) {}

int Playtest::playMove() {
    const GridPosition& position = game_.position();
    const SwapList legal = position.legalMoves();
    noteTurn(legal.size());
    const auto [move, tries] = choiceBy(tester_, position, legal, random_);
    const PerTerrain clearedBefore = position.progress.terrainCleared;
    game_.playUnrecorded(move);

    const std::int64_t nearness = nearnessToGoals(position);
    if (nearness <= nearness_ && position.progress.terrainCleared == clearedBefore)
        ++report_.idleMoves;
    nearness_ = nearness;
    return tries + triesATurn;
}

void Playtest::noteTurn(int choices) {
    const GridPosition& position = game_.position();
    const Board& board = position.board;
    report_.choices += choices;
    report_.emptyCells += countCells(board, [&](Cell cell) { return board.at(cell).isEmpty(); });
    for (std::size_t goal = 0; goal < position.rules.goals.size(); ++goal) {
        if (position.remaining(position.rules.goals.begin()[goal]) > 0)
            report_.movesForGoal.at(goal) = position.progress.moves + 1;
    }
}

PlaytestReport Playtest::report() const {
    const GridPosition& end = game_.position();
    PlaytestReport report = report_;
    report.isWon = end.progress.hasWon;
    report.hasBurntOut = end.progress.hasBurntOut;
    report.moves = end.progress.moves;
    report.score = end.progress.score;
    report.obstaclesLeft = obstaclesOn(end.board);
    return report;
}

} // namespace gemline::generator
