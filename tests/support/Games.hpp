#pragma once

#include "core/grid/session/BoardSources.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/row/RowSession.hpp"
#include "core/row/RowText.hpp"
#include "core/util/Text.hpp"

#include <limits>
#include <string>
#include <vector>

// Short ways to set up positions and to play them on.
namespace gemline::test {

/// "rgb/ybg" as two rows.
inline std::vector<std::string> rowsOf(std::string_view picture) {
    const auto rows = split(picture, "/");
    return {rows.begin(), rows.end()};
}

inline Grid gridOf(std::string_view picture) {
    return Grid(rowsOf(picture));
}

inline Board boardOf(std::string_view picture) {
    return parseBoard(rowsOf(picture));
}

inline std::string pictureOf(const Board& board) {
    std::string picture;
    for (const std::string& row : toRows(board))
        picture.append(picture.empty() ? "" : "/").append(row);
    return picture;
}

/// For an optional that the test has reason to expect. @throws std::bad_optional_access
template <class T>
T present(std::optional<T> optional) {
    if (!optional) throw std::bad_optional_access();
    return std::move(*optional);
}

/// Rows and columns count from 1, as in "3 4 right".
inline Swap swapOf(std::string_view text) {
    return present(parseSwap(text));
}

/// Seat one is to move.
inline RowPosition rowPosition(RuleSet rules, std::string_view mine, std::string_view theirs,
                               std::string_view hand) {
    RowPosition position{.rules = rulesFor(rules),
                         .rows = {{parseRow(mine), parseRow(theirs)}},
                         .hand = parseGem(hand)};
    for (const Seat seat : bothSeats) {
        position.scores[seat] = position.rules.scoresRuns() ? 0 : position.rows[seat].score();
    }
    return position;
}

inline RowPosition parseClassicPosition(std::string_view text) {
    return parsePosition(text, RuleSet::Classic);
}

/// `count` gems in toString's form, of alternating colours.
inline std::string singles(int count, int points) {
    GemList row;
    while (row.size() < count) {
        row.insertBefore({row.size() % 2 == 0 ? GemType::Green : GemType::Orange, points},
                         row.size());
    }
    return row.toString();
}

template <class Position>
auto randomMove(const Position& position, Random& random) {
    const auto moves = position.legalMoves();
    return moves.begin()[random.below(static_cast<int>(moves.size()))];
}

/// Plays so many random moves, or to the end.
template <class Session>
Session playedOn(Session session, int moves = std::numeric_limits<int>::max(), Seed seed = 1) {
    Random random(seed);
    for (int move = 0; move < moves && !session.isOver(); ++move) {
        session.history.playUnrecorded(randomMove(session.position(), random));
    }
    return session;
}

inline GridSession retiredAfter(GridSession game, int moves) {
    game = playedOn(std::move(game), moves);
    game.retire();
    return game;
}

inline RowSetup against(Opponent opponent, RuleSet rules = RuleSet::Classic) {
    return {.rules = rules, .players = {{Player{}, Player{"", opponent}}}, .seed = 1};
}

/// A game on a board that is at rest.
inline GridSession sessionOn(std::string_view picture, const GridRules& rules,
                             Mode mode = Mode::Classic) {
    return {{.id = freshGameId(), .mode = mode},
            History(GridGame({rules, boardOf(picture)}, Random(1)))};
}

} // namespace gemline::test
