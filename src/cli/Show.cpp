#include "cli/Commands.hpp"
#include "core/codes/GameInCode.hpp"
#include "core/codes/LevelCode.hpp"
#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/row/RowText.hpp"

namespace gemline::cli {
namespace {

void print(const Console& console, const RowSession& game) {
    const RowPosition& position = game.position();
    console.say("game: row\nrules: {}\nseed: {}", nameOf(position.rules.name), game.seed);
    console.say("moves: {}", game.history.played());
    for (const Seat seat : bothSeats) {
        console.say("player {0}: {1}\nscore {0}: {2}\nrow {0}: {3}", nameOf(seat),
                    game.nameAt(seat), position.scores[seat], position.rows[seat].toString());
    }
    if (game.isOver()) return console.say("result: {}", game.verdict());
    console.say("turn: {}\nhand: {}", nameOf(position.mover), position.hand.toString());
}

void print(const Console& console, const VersusSession& game) {
    const VersusPosition& position = game.position();
    console.say("game: grid\nmode: {}\nseed: {}", versusName, game.seed);
    console.say("moves: {}", game.history.played());
    for (const Seat seat : bothSeats) {
        console.say("player {0}: {1}\nscore {0}: {2}", nameOf(seat), game.nameAt(seat),
                    position.scores[seat]);
    }
    if (game.isOver()) {
        console.say("result: {}", game.verdict());
    } else {
        console.say("round: {}\nturn: {}\nmoves left: {}", position.round(), nameOf(position.mover),
                    position.movesLeft());
    }
    for (const std::string& row : toRows(position.grid.board)) console.say("{}", row);
}

void printGoals(const Console& console, const GridSession& game) {
    const GridPosition& position = game.position();
    console.say("level: {}\nmove limit: {}", game.level.name, position.rules.moveLimit);
    for (const Goal& goal : position.rules.goals)
        console.say("goal: {}, {} left", toString(goal), position.remaining(goal));
    const std::string_view unlessWon = game.isOver() ? "lost" : "playing";
    console.say("result: {}", position.progress.hasWon ? "won" : unlessWon);
    if (position.progress.hasWon) console.say("stars: {}", position.stars());
}

void print(const Console& console, const LevelFile& file) {
    console.out << toLevelFile(file.level);
    if (!file.warnings.empty()) console.err << warningAbout(file) << '\n';
}

void print(const Console& console, const GridSession& game) {
    console.say("game: grid\nmode: {}", nameOf(game.mode));
    if (game.challenge) {
        console.say("challenger: {}\nscore to beat: {}", game.challenge->sender,
                    game.challenge->game->position().progress.score);
    }
    if (game.source() == BoardSource::PuzzleBook) {
        console.say("puzzle: {}", game.puzzle);
    } else {
        console.say("seed: {}", game.seed);
    }
    console.say("moves: {}\nscore: {}", game.history.played(), game.position().progress.score);
    if (game.objective() == Objective::Goals) {
        printGoals(console, game);
    } else if (const auto ending = game.ending()) {
        console.say("result: {}", headlineOf(*ending));
    }
    for (const std::string& row : toRows(game.position().board)) console.say("{}", row);
}

void print(const Console& console, const Session& session) {
    std::visit([&](const auto& game) { print(console, game); }, session);
}

/// The score is a comment, so that all of it is a level file.
void print(const Console& console, const KeptLevel& kept) {
    console.out << toLevelFile(kept.level);
    if (const auto score = authorsScore(kept)) console.say("// author's score: {}", *score);
}

void print(const Console& console, const Code& code) {
    if (code.kind == CodeKind::Level) return print(console, openLevelCode(code));
    print(console, gameInCode(code));
}

void print(const Console& console, const GridFile& file) {
    console.say("{}", gemsIn(file).toString());
    if (const std::string warning = warningAbout(file); !warning.empty())
        console.err << warning << '\n';
}

} // namespace

int run(const Console& console, const ShowCommand& command) {
    std::visit([&](const auto& content) { print(console, content); }, readGameFile(command.file));
    return 0;
}

} // namespace gemline::cli
