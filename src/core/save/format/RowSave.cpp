#include "core/save/format/RowSave.hpp"

#include "core/row/RowText.hpp"
#include "core/save/format/DuelSave.hpp"
#include "core/save/format/StoredMoves.hpp"

namespace gemline {
namespace {

constexpr Range<int> percentages{0, 100};

struct StoredPosition {
    PerSeat<std::string> rows{};
    PerSeat<int> scores{};
    std::string hand;
    Seat mover = Seat::One;

    bool operator==(const StoredPosition&) const = default;
};

struct StoredRow {
    DuelDetails details;
    DuelStatus status;
    RowRules rules;
    StoredPosition start;
    StoredMoves moves;
    StoredPosition position;
};

void visit(Fields& fields, RowRules& rules) {
    fields.name("name", rules.name);
    fields.number("bombPercent", rules.bombPercent, {0, 20}); // More, and rows might never fill.
    fields.number("wildPercent", rules.wildPercent, percentages);
    fields.number("boosterPercent", rules.boosterPercent, percentages);
    fields.number("runLength", rules.runLength, {0, rowSlots});
    fields.number("turnLimit", rules.turnLimit, {rules.scoresRuns() ? 1 : 0, 1000});
}

void visit(Fields& fields, StoredPosition& position) {
    fields.text("row1", position.rows[Seat::One]);
    fields.text("row2", position.rows[Seat::Two]);
    fields.number("score1", position.scores[Seat::One], duelScores);
    fields.number("score2", position.scores[Seat::Two], duelScores);
    fields.text("hand", position.hand);
    fields.name("mover", position.mover);
}

void visitKnown(Fields& fields, StoredRow& game) {
    const auto part = [&](const char* key, auto& value) {
        fields.object(key, [&](Fields& inner) { visit(inner, value); });
    };
    visitDuel(fields, game.details, game.status);
    part("rules", game.rules);
    part("start", game.start);
    game.moves.visit(fields);
    part("position", game.position);
}

void visit(Fields& all, StoredRow& game) {
    all.carrying(game.details.unknownFields, [&](Fields& fields) { visitKnown(fields, game); });
}

StoredPosition stored(const RowPosition& position) {
    return {{{position.rows[Seat::One].toString(), position.rows[Seat::Two].toString()}},
            position.scores,
            position.hand.toString(),
            position.mover};
}

/// "2 0": the row's seat, then the index that the piece takes.
std::string writeMove(RowMove move) {
    return fmt::format("{} {}", nameOf(move.row), move.gap);
}

std::optional<RowMove> parseMove(std::string_view text) {
    const auto row = fromName<Seat>(takeWord(text));
    const auto gap = parseInteger<int>(trimmed(text));
    if (!row || !gap) return std::nullopt;
    return RowMove{*row, *gap};
}

} // namespace

void writeFields(Fields& fields, const RowSession& session) {
    StoredRow game{static_cast<const DuelDetails&>(session),
                   session.status(),
                   session.position().rules,
                   stored(session.history.start().position()),
                   StoredMoves::of(session.history, writeMove),
                   stored(session.position())};
    visit(fields, game);
}

RowSession readRowSession(Fields& fields) {
    StoredRow game;
    visit(fields, game);
    const RowPosition start{
        game.rules,
        {{parseRow(game.start.rows[Seat::One]), parseRow(game.start.rows[Seat::Two])}},
        game.start.scores,
        parseGem(game.start.hand),
        game.start.mover};
    RowSession session{game.details, game.moves.replayedFrom(start, parseMove), game.status};
    requireSamePosition(stored(session.position()) == game.position);
    return session;
}

GameSummary summaryOf(const RowSession& game) {
    return summaryOfDuel(game, GameKind::Row, nameOf(game.position().rules.name),
                         !game.history.moves().empty());
}

SaveLabel labelOf(const RowSession& game) {
    return {summaryOf(game), StoredMoves::of(game.history, writeMove).moves,
            game.earlierGames.games() > 0};
}

} // namespace gemline
