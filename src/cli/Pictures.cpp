#include "cli/Pictures.hpp"

#include "core/game/MatchScore.hpp"
#include "core/grid/rules/Shaft.hpp"
#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/grid/text/Symbols.hpp"
#include "core/row/RowText.hpp"
#include "core/util/Text.hpp"

#include <algorithm>

namespace gemline::cli {
namespace {

/// "B20", or "B20+" for a booster and "*20" for a wildcard, padded to five columns.
std::string shortName(const Console& console, const Gem& gem) {
    const std::string_view initial =
        gem.getPower() == GemPower::Wild ? "*" : nameOf(gem.getType()).substr(0, 1);
    const std::string name = fmt::format("{}{}{}", upperCase(initial), gem.getPoints(),
                                         gem.getPower() == GemPower::Booster ? "+" : "");
    return console.painted(fmt::format("{:<5}", name), initial.front());
}

void drawRow(const Console& console, const RowSession& session, Seat seat) {
    const GemList& row = session.position().rows[seat];
    std::string gems;
    std::string gaps = "0";
    int gap = 0;
    for (const Gem& gem : row) {
        gems += shortName(console, gem);
        gaps += fmt::format("{:>5}", ++gap);
    }
    console.say("Row {}, {}: {}, {} of {} slots", nameOf(seat), session.nameAt(seat),
                counted(session.position().scores[seat], "point"), row.size(), rowSlots);
    console.say("  {}\n{}", row.size() > 0 ? trimmed(gems) : "(empty)", gaps);
}

void drawPlainBoard(const Console& console, const Board& board) {
    std::string line = "  ";
    for (int col = 1; col <= board.grid().width(); ++col) line += fmt::format("{:>3}", col);
    board.size().forEachCell([&](Cell cell) {
        if (cell.col == 0) line += fmt::format("\n{:>2} ", cell.row + 1);
        const Tile tile = board.at(cell);
        const bool prism = tile.special == Special::Prism;
        const char face = tile.isEmpty() ? '.' : tile.letter;
        const char mark = markOf(tile.special);
        line +=
            console.painted(fmt::format(" {}{}", prism ? mark : face, prism ? ' ' : mark), face);
    });
    console.say("{}", line);
}

void drawBoardWithTerrain(const Console& console, const Board& board) {
    const auto wordAt = [&](Cell cell) {
        return board.at(cell).isGap() ? "" : toString(cellOf(board, cell));
    };
    std::size_t width = 3;
    board.size().forEachCell([&](Cell cell) { width = std::max(width, wordAt(cell).size()); });
    std::string line = "   ";
    for (int col = 1; col <= board.size().width; ++col) line += fmt::format(" {:<{}}", col, width);
    board.size().forEachCell([&](Cell cell) {
        if (cell.col == 0) line += fmt::format("\n{:>2} ", cell.row + 1);
        line += console.painted(fmt::format(" {:<{}}", wordAt(cell), width), board.at(cell).letter);
    });
    console.say("{}", line);
}

void drawBoard(const Console& console, const Board& board) {
    (board.hasTerrain() ? drawBoardWithTerrain : drawPlainBoard)(console, board);
}

std::string statusOf(const GridSession& session) {
    const GridPosition& position = session.position();
    const Progress& progress = position.progress;
    std::string status = fmt::format("Score {}, moves {}", progress.score, progress.moves);
    if (position.rules.moveLimit > 0)
        status += fmt::format(" of {}", progress.moves + position.movesLeft());
    status += fmt::format(", available {}", position.legalMoves().size());
    if (position.stageTarget() > 0) {
        status += fmt::format(", level {} ({}/{})", progress.stage, progress.stageGems,
                              position.stageTarget());
    }
    if (session.par > 0) status += fmt::format(", par {}", session.par);
    return status + (session.isAssisted() ? ", assisted" : "");
}

void printVerdict(const Console& console, const Duel& finished) {
    const Seat first = finished.winner().value_or(Seat::One);
    const PerSeat<int> scores = finished.scoreboard().scores;
    console.say("{}, {} to {}{}.", finished.verdict(), scores[first], scores[other(first)],
                finished.resigned() ? ", by resignation" : "");
}

} // namespace

void draw(const Console& console, const RowSession& session) {
    const RowPosition& position = session.position();
    console.say("");
    for (const Seat seat : bothSeats) drawRow(console, session, seat);
    if (session.isOver()) return printVerdict(console, session);
    const int limit = position.rules.turnLimit;
    console.say("{} to place {}{}", session.nameAt(position.mover), position.hand.toString(),
                limit > 0 ? fmt::format(" (turn {} of {})", position.turnsPlayed + 1, limit) : "");
}

void draw(const Console& console, const GridSession& session) {
    console.say("");
    const GridPosition& position = session.position();
    drawBoard(console, position.board);
    for (const Goal& goal : position.rules.goals)
        console.say("Goal: {}, {} left", toString(goal), position.remaining(goal));
    if (const Digging& digging = position.rules.digging; digging.isOn())
        console.say("Depth {} m. Clear rows 1 to {} to descend: {} left", position.progress.score,
                    digging.line, counted(blocksAboveLine(position), "block"));
    console.say("{}", statusOf(session));
    if (const auto ending = session.ending()) {
        console.say(
            "{}. Game over with {}.", headlineOf(*ending),
            counted(position.progress.score, position.rules.digging.isOn() ? "metre" : "point"));
    }
    if (position.progress.hasWon && position.rules.stars.areSet())
        console.say("Stars: {} of 3", position.stars());
}

void draw(const Console& console, const VersusSession& session) {
    const VersusPosition& position = session.position();
    console.say("");
    drawBoard(console, position.grid.board);
    for (const Seat seat : bothSeats)
        console.say("{}: {}", session.nameAt(seat), counted(position.scores[seat], "point"));
    if (session.isOver()) return printVerdict(console, session);
    console.say("Round {} of {}. {} to move, with {} left{}", position.round(),
                position.rules.rounds, session.nameAt(position.mover),
                counted(position.movesLeft(), "move"), session.isAssisted() ? ", assisted" : "");
}

void printSeries(const Console& console, const Duel& finished) {
    const Series series = finished.series();
    console.say("Series: {} {}, {} {}, {}. Type rematch, review or quit.",
                finished.nameAt(Seat::One), series.wins[Seat::One], finished.nameAt(Seat::Two),
                series.wins[Seat::Two], counted(series.ties, "tie"));
    const MatchScore match = matchScoreOf(finished);
    if (!match.isOver) return;
    const Seat first = match.winner.value_or(Seat::One);
    console.say("{}, {} to {}.",
                match.winner ? finished.nameAt(first) + " wins the match" : "The match is tied",
                match.points[first], match.points[other(first)]);
}

std::optional<std::string_view> whyNotLegal(const GridPosition& position, Swap swap) {
    const Board& board = position.board;
    if (!board.size().contains(swap))
        return "That swap is off the board. Rows and columns count from 1.";
    if (board.hasTerrain() && !(board.at(swap.from).canMove() && board.at(swap.to()).canMove()))
        return "One of those two cannot move.";
    if (!position.isLegal(swap)) return "That swap makes no match.";
    return std::nullopt;
}

} // namespace gemline::cli
