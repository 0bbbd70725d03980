#include "core/save/format/VersusSave.hpp"

#include "core/grid/text/GridText.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/save/format/DuelSave.hpp"
#include "core/save/format/GridSave.hpp"
#include "core/save/format/StoredMoves.hpp"

namespace gemline {
namespace {

struct StoredVersus {
    DuelDetails details;
    DuelStatus status;
    VersusRules rules;
    GridRules gridRules;
    Seat starter = Seat::One;
    std::vector<std::string> start;
    StoredMoves moves;
    std::vector<std::string> board;
    PerSeat<int> scores{};
};

void visitVersusRules(Fields& fields, VersusRules& rules) {
    fields.number("rounds", rules.rounds, {1, 20});
    fields.number("movesATurn", rules.movesATurn, {1, 5});
    fields.number("freeMovesATurn", rules.freeMovesATurn, {0, 5});
}

void visitVersus(Fields& all, StoredVersus& game) {
    all.carrying(game.details.unknownFields, [&](Fields& fields) {
        visitDuel(fields, game.details, game.status);
        fields.object("rules", [&](Fields& inner) { visitVersusRules(inner, game.rules); });
        fields.object("gridRules", [&](Fields& inner) { visitGridRules(inner, game.gridRules); });
        if (fields.isReading() || !game.details.arena.empty())
            fields.optional().text("arena", game.details.arena);
        fields.name("starter", game.starter);
        fields.texts("start", game.start);
        game.moves.visit(fields);
        fields.texts("board", game.board);
        fields.number("score1", game.scores[Seat::One], duelScores);
        fields.number("score2", game.scores[Seat::Two], duelScores);
    });
}

StoredMoves storedSwapsOf(const VersusSession& game) {
    return StoredMoves::of(game.history, [](Swap swap) { return toString(swap); });
}

} // namespace

void writeFields(Fields& fields, const VersusSession& session) {
    const VersusPosition& start = session.history.start().position();
    StoredVersus game{static_cast<const DuelDetails&>(session),
                      session.status(),
                      start.rules,
                      start.grid.rules,
                      start.mover,
                      toRows(start.grid.board),
                      storedSwapsOf(session),
                      toRows(session.position().grid.board),
                      session.position().scores};
    visitVersus(fields, game);
}

VersusSession readVersusSession(Fields& fields) {
    StoredVersus game;
    visitVersus(fields, game);
    const GridPosition grid{game.gridRules, game.details.arena.empty()
                                                ? parseBoard(game.start)
                                                : parseLevelRows(game.start)};
    if (grid.rules.digging.isOn()) Fields::refuse("digging", "absent in Versus");
    requireSettled(grid);
    const VersusPosition start = versusOn(grid, game.rules, game.starter);
    VersusSession session{game.details, game.moves.replayedFrom(start, parseSwap), game.status};
    requireSamePosition(toRows(session.position().grid.board) == game.board &&
                        session.position().scores == game.scores);
    return session;
}

GameSummary summaryOf(const VersusSession& game) {
    return summaryOfDuel(game, GameKind::Grid, versusName, !game.history.moves().empty());
}

SaveLabel labelOf(const VersusSession& game) {
    return {summaryOf(game), storedSwapsOf(game).moves, game.earlierGames.games() > 0};
}

} // namespace gemline
