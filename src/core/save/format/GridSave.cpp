#include "core/save/format/GridSave.hpp"

#include "core/game/Duel.hpp"
#include "core/grid/session/Challenge.hpp"
#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/save/format/StoredMoves.hpp"

namespace gemline {
namespace {

// Wide enough for any retuning, narrow enough that no sum can overflow.
constexpr Range<int> small{0, 100};
constexpr Range<int> large{0, 10'000};

struct StoredGrid {
    GridDetails details;
    GridStatus status;
    GridRules rules;
    bool hasTerrain = false; ///< Which says how the rows are written.
    std::vector<std::string> start;
    StoredMoves moves;
    std::vector<std::string> board;
    std::int64_t score = 0;
    std::optional<SentGame> challenge{};
};

void visit(Fields& fields, LevelCard& card) {
    const auto text = [&](const char* key, std::string& value) {
        fields.text(key, value);
        value = printable(value);
    };
    text("name", card.name);
    text("title", card.title);
    text("world", card.world);
    text("lesson", card.lesson);
    if (fields.isReading() ? !fields.lacks("author") : !card.author.empty())
        text("author", card.author);
}

void visit(Fields& fields, GridDetails& details) {
    fields.bigNumber("id", details.id);
    fields.name("mode", details.mode);
    fields.bigNumber("seed", details.seed);
    fields.flag("plain", details.plain);
    fields.flag("ownBoard", details.ownBoard);
    fields.number("puzzle", details.puzzle, large);
    fields.number("par", details.par, storedScores);
    if (details.ownBoard) fields.optional().bigNumber("content", details.content);
    if (details.isLevel())
        fields.object("level", [&](Fields& inner) { visit(inner, details.level); });
}

void visit(Fields& fields, GridStatus& status) {
    std::int64_t milliseconds = status.timePlayed.count();
    fields.number("millisecondsPlayed", milliseconds, storedScores);
    status.timePlayed = std::chrono::milliseconds(milliseconds);
    fields.flag("assisted", status.assisted);
    fields.flag("retired", status.retired);
    fields.optional().flag("hinted", status.hinted);
}

void visit(Fields& fields, Scoring& scoring) {
    fields.number("gem", scoring.gem, small);
    fields.number("flame", scoring.forMaking.flame, large);
    fields.number("star", scoring.forMaking.star, large);
    fields.number("prism", scoring.forMaking.prism, large);
    fields.number("nova", scoring.forMaking.nova, large);
    fields.optional().number("terrain", scoring.terrain, large);
    fields.optional().number("spareMove", scoring.spareMove, large);
}

void visitGoals(Fields fields, GridRules& rules) {
    std::vector<std::string> goals;
    for (const Goal& goal : rules.goals) goals.push_back(toString(goal));
    fields.texts("goals", goals);
    if (goals.size() > Goals::most) Fields::refuse("goals", "at most three");
    rules.goals = {};
    for (const std::string& goal : goals) rules.goals.add(parseGoal(goal));
    fields.number("twoStars", rules.stars.two, storedCounts);
    fields.number("threeStars", rules.stars.three, storedCounts);
}

void visitColourOrder(Fields fields, GridRules& rules) {
    if (!fields.isReading() && rules.colourOrder == usualColourOrder) return;
    std::string letters(rules.coloursInPlay().letters());
    fields.text("gems", letters);
    rules.colourOrder = colourOrderStartingWith(letters);
    if (rules.coloursInPlay().letters() != letters)
        Fields::refuse("gems", "a letter for each colour, in the order of rgbyopw");
}

void visit(Fields& fields, StageBar& stageBar) {
    fields.number("firstGems", stageBar.firstGems, large);
    fields.number("stepGems", stageBar.stepGems, {std::min(stageBar.firstGems, 1), large.most});
    fields.number("redraws", stageBar.redraws, small);
    fields.number("redrawsLost", stageBar.redrawsLost, small);
}

void visit(Fields& fields, Digging& digging) {
    fields.number("line", digging.line, {1, maxBoardSide});
    fields.number("rowsADescent", digging.rowsADescent, {1, digging.line});
    fields.number("metresARow", digging.metresARow, small);
    fields.number("movesADescent", digging.movesADescent, small);
    fields.number("movesATreasure", digging.movesATreasure, small);
    fields.number("treasurePercent", digging.treasurePercent, small);
    fields.number("hardening", digging.hardening, large);
}

void visit(Fields& fields, TimeLimit& time) {
    fields.number("startSeconds", time.startSeconds, large);
    fields.number("bonusLimitPerMove", time.bonusLimitPerMove, large);
    fields.number("bonusLimitPerGame", time.bonusLimitPerGame, large);
}

void visitSentGame(Fields& fields, SentGame& game) {
    fields.text("sender", game.sender);
    if (!isValidName(game.sender)) Fields::refuse("sender", "a short name");
    fields.bigNumber("id", game.id);
    fields.flag("assisted", game.isAssisted);
    fields.flag("ranOutOfTime", game.ranOutOfTime);
    std::vector<std::string> moves;
    moves.reserve(game.moves.size());
    for (const Swap move : game.moves) moves.push_back(toString(move));
    fields.texts("moves", moves);
    game.moves.clear();
    for (const std::string& text : moves) {
        const auto move = parseSwap(text);
        if (!move) Fields::refuse("moves", "swaps");
        game.moves.push_back(*move);
    }
}

void visit(Fields& all, StoredGrid& game) {
    all.carrying(game.details.unknownFields, [&](Fields& fields) {
        visit(fields, game.details);
        visit(fields, game.status);
        fields.object("rules", [&](Fields& inner) { visitGridRules(inner, game.rules); });
        fields.flag("terrain", game.hasTerrain);
        fields.texts("start", game.start);
        game.moves.visit(fields);
        fields.texts("board", game.board);
        fields.number("score", game.score, storedScores);
        fields.object("challenge", game.challenge, visitSentGame);
    });
}

Board boardIn(const std::vector<std::string>& rows, const StoredGrid& game) {
    return game.hasTerrain ? parseLevelRows(rows) : parseBoard(rows);
}

GridSession replayed(const StoredGrid& game) {
    const GridPosition start{game.rules, boardIn(game.start, game)};
    requireSettled(start);
    GridSession session{game.details, game.moves.replayedFrom(start, parseSwap), game.status};
    requireSamePosition(toRows(session.position().board) == game.board &&
                        session.position().progress.score == game.score);
    if (game.challenge)
        session.challenge =
            replayChallenge({game.details, session.history.start(), *game.challenge});
    return session;
}

/// Only the moves tell what was earned, but a game with a clock, goals or a shaft has few of them.
bool isFinished(const StoredGrid& game) {
    if (game.rules.time.startSeconds > 0 || game.rules.hasWorkToDo())
        return replayed(game).isOver();
    const GridPosition last{game.rules, boardIn(game.board, game), {.moves = game.moves.played}};
    return game.status.retired || last.isOver();
}

StoredMoves movesOf(const GridSession& game) {
    return StoredMoves::of(game.history, [](Swap swap) { return toString(swap); });
}

GameSummary summaryOfStart(const GridDetails& game, bool isChallenge) {
    if (isChallenge) return {GameKind::Grid, std::string(challengeModeName), 0, game.id, game.seed};
    const std::string_view mode =
        game.isLevel() && game.ownBoard ? ownLevelModeName : nameOf(game.mode);
    const auto day = game.dayOfLevel();
    return {GameKind::Grid, std::string(mode), game.levelNumber(), game.id,
            day ? static_cast<Seed>(day->number) : game.seed};
}

} // namespace

void visitGridRules(Fields& fields, GridRules& rules) {
    fields.number("colours", rules.colours, colourCounts);
    visitColourOrder(fields.optional(), rules);
    fields.flag("specials", rules.specials);
    fields.flag("combos", rules.combos);
    fields.flag("comboIsAMove", rules.comboIsAMove);
    fields.flag("finale", rules.finale);
    fields.flag("refill", rules.refill);
    fields.flag("reshuffle", rules.reshuffle);
    if (rules.reshuffle && !rules.refill) Fields::refuse("reshuffle", "false when nothing refills");
    fields.number("moveLimit", rules.moveLimit, large);
    fields.number("refilledWaves", rules.refilledWaves, small);
    fields.object("scoring", [&](Fields& inner) { visit(inner, rules.scoring); });
    fields.object("levels", [&](Fields& inner) { visit(inner, rules.stageBar); });
    fields.object("time", [&](Fields& inner) { visit(inner, rules.time); });
    if (fields.isReading() ? !fields.lacks("digging") : rules.digging.isOn())
        fields.object("digging", [&](Fields& inner) { visit(inner, rules.digging); });
    visitGoals(fields.optional(), rules);
    if (!rules.goals.empty() && rules.moveLimit == 0)
        Fields::refuse("moveLimit", "above 0 in a level");
    if (!rules.specials && (rules.combos || !rules.goals.empty()))
        Fields::refuse("specials", "true with combos or goals");
}

void requireSettled(const GridPosition& start) {
    const Digging& digging = start.rules.digging;
    if (digging.isOn() && (!start.board.hasTerrain() || digging.line > start.board.size().height))
        Fields::refuse("digging", "for a board with terrain that reaches its line");
    if (start.board.hasTerrain()) {
        start.board.size().forEachCell([&](Cell cell) {
            const Tile tile = start.board.at(cell);
            const bool lacksColour =
                tile.letter == cleared && tile != prismTile && leavesRoomForGem(tile.terrain);
            if (lacksColour || start.board.isMatched(cell))
                Fields::refuse("start", "a board with no match and no hole");
        });
        return;
    }
    GridPosition settled = start;
    settled.rules.reshuffle = false;
    Random random(0);
    settled.settle(random);
    if (settled.board != start.board) Fields::refuse("start", "a board with no match and no hole");
}

void writeFields(Fields& fields, const GridSession& session) {
    StoredGrid game{static_cast<const GridDetails&>(session),
                    session.status(),
                    session.position().rules,
                    session.position().board.hasTerrain(),
                    toRows(session.history.start().position().board),
                    movesOf(session),
                    toRows(session.position().board),
                    session.position().progress.score};
    if (session.challenge) game.challenge = sentGameOf(*session.challenge);
    visit(fields, game);
}

GridSession readGridSession(Fields& fields) {
    StoredGrid game;
    visit(fields, game);
    return replayed(game);
}

GameSummary summaryOf(const GridSession& game) {
    GameSummary summary = summaryOfStart(game, game.challenge.has_value());
    summary.played = game.history.played();
    summary.hasMoves = !game.history.moves().empty();
    summary.score = game.position().progress.score;
    summary.isFinished = game.isOver();
    summary.isAssisted = game.isAssisted();
    return summary;
}

SaveLabel labelOf(const GridSession& game) {
    return {summaryOf(game), movesOf(game).moves};
}

SaveLabel readGridLabel(Fields& fields) {
    StoredGrid game;
    visit(fields, game);
    GameSummary summary = summaryOfStart(game.details, game.challenge.has_value());
    summary.played = static_cast<std::size_t>(game.moves.played);
    summary.hasMoves = !game.moves.moves.empty();
    summary.score = game.score;
    summary.isFinished = isFinished(game);
    summary.isAssisted = game.status.assisted;
    return {summary, std::move(game.moves.moves)};
}

} // namespace gemline
