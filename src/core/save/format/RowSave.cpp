#include "core/save/format/RowSave.hpp"

#include "core/row/RowText.hpp"
#include "core/save/format/StoredMoves.hpp"

namespace gemline {
namespace {

constexpr Range<int> percentages{0, 100};
constexpr Range<int> counts{0, 1'000'000};

struct StoredPosition {
    PerSeat<std::string> rows{};
    PerSeat<int> scores{};
    std::string hand;
    Seat mover = Seat::One;

    bool operator==(const StoredPosition&) const = default;
};

struct StoredRow {
    RowDetails details;
    RowStatus status;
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
    fields.number("score1", position.scores[Seat::One], {0, 100'000'000});
    fields.number("score2", position.scores[Seat::Two], {0, 100'000'000});
    fields.text("hand", position.hand);
    fields.name("mover", position.mover);
}

void visit(Fields& fields, Player& player) {
    visitPlayer(fields, player);
}

void visit(Fields& fields, Series& series) {
    fields.number("wins1", series.wins[Seat::One], counts);
    fields.number("wins2", series.wins[Seat::Two], counts);
    fields.number("ties", series.ties, counts);
}

void visitKnown(Fields& fields, StoredRow& game) {
    const auto part = [&](const char* key, auto& value) {
        fields.object(key, [&](Fields& inner) { visit(inner, value); });
    };
    fields.bigNumber("id", game.details.id);
    fields.bigNumber("seed", game.details.seed);
    part("player1", game.details.players[Seat::One]);
    part("player2", game.details.players[Seat::Two]);
    part("earlierGames", game.details.earlierGames);
    fields.name("resigned", game.status.resigned, "nobody");
    fields.flag("assisted", game.status.assisted);
    fields.optional().flag("practice", game.details.isPractice);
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

void visitPlayer(Fields& fields, Player& player) {
    fields.text("name", player.name);
    // Less strict than isValidName, since 1.0.0 stored names with the controls outside ASCII.
    if (characterCount(player.name) > longestName || std::ranges::any_of(player.name, isControl)) {
        Fields::refuse("name", fmt::format("at most {} printable characters", longestName));
    }
    fields.name("kind", player.computer, "human");
}

void writeFields(Fields& fields, const RowSession& session) {
    StoredRow game{static_cast<const RowDetails&>(session),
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
    return {.kind = GameKind::Row,
            .mode = std::string(nameOf(game.position().rules.name)),
            .id = game.id,
            .seed = game.seed,
            .played = game.history.played(),
            .hasMoves = !game.history.moves().empty(),
            .isFinished = game.isOver(),
            .isAssisted = game.isAssisted()};
}

SaveLabel labelOf(const RowSession& game) {
    return {summaryOf(game), StoredMoves::of(game.history, writeMove).moves,
            game.earlierGames.games() > 0};
}

/// A duel is short, so it is simply replayed.
SaveLabel readRowLabel(Fields& fields) {
    return labelOf(readRowSession(fields));
}

} // namespace gemline
