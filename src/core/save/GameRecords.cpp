#include "core/save/GameRecords.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/row/Blocks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

/// An endless game has to be ended by the player, which after this many moves is to finish it.
constexpr int shortestEndlessGame = 20;

struct Circumstances {
    Date date;
    bool isAssisted;
};

/// Where nothing refills, an undo shows no more than starting over would. Nor does a hint in a
/// lesson.
Fingerprint scopeOfHelp(const GridSession& game) {
    const bool isLesson = game.source() == BoardSource::PuzzleBook && game.puzzle <= lessonPuzzles;
    return game.position().rules.refill || (game.status().hinted && !isLesson) ? dealOf(game)
                                                                               : game.id;
}

template <class Position>
Fingerprint scopeOfHelp(const DuelSession<Position>& game) {
    return dealOf(game);
}

void noteFeats(DuelRecord& duel, const RowSession& game, Seat human) {
    RowGame replay = game.history.start();
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        const bool isHumans = replay.position().mover == human;
        const RowTurn turn = game.history.replay(move, replay);
        if (isHumans && turn.move.row != human)
            duel.deepestCut = std::max(duel.deepestCut, -turn.scoreChange);
        forEachBlock(replay.position().rows[human], [&](const Block& block) {
            duel.longestBlock = std::max(duel.longestBlock, block.count);
        });
    }
}

Result resultFor(Seat seat, const RowSession& game) {
    if (!game.winner()) return Result::Tie;
    return game.winner() == seat ? Result::Win : Result::Loss;
}

Records endingOf(const RowSession& game, Circumstances circumstances) {
    const auto human = loneHuman(game);
    const auto rival = rivalIn(game);
    if (!human || !rival || game.isPractice) return {};
    DuelRecord duel{.id = game.id,
                    .rules = game.position().rules.name,
                    .opponent = *rival,
                    .result = resultFor(*human, game),
                    .assisted = circumstances.isAssisted,
                    .gaveUp = game.resigned().has_value()};
    noteFeats(duel, game, *human);
    return {.duels = {duel}};
}

Records endingOf(const VersusSession& /*game*/, Circumstances /*circumstances*/) {
    return {};
}

bool gaveUp(const GridSession& game) {
    const bool hasPlayedLong =
        rulesOf(game.mode).end.isEndless() && game.position().progress.moves >= shortestEndlessGame;
    return game.ending() == Ending::Retired && !hasPlayedLong;
}

ScoreRecord scoreOf(const GridSession& game, Circumstances circumstances) {
    const Progress& progress = game.position().progress;
    return {.id = game.id,
            .variant = game.variant(),
            .score = progress.score,
            .moves = progress.moves,
            .date = circumstances.date,
            .assisted = circumstances.isAssisted,
            .par = game.par,
            .gems = progress.gemsCleared,
            .stage = progress.stage,
            .stars = game.position().stars(),
            .feats = progress.feats,
            .gaveUp = gaveUp(game),
            .earnsBadges = !game.ownBoard}; // A board can be drawn to give any feat away.
}

Records endingOf(const GridSession& game, Circumstances circumstances) {
    switch (game.recording()) {
    case Recording::Nothing: break;
    case Recording::PuzzleSolved:
        if (game.ending() != Ending::Solved) break;
        return {.puzzles = {{game.puzzle, circumstances.isAssisted, game.id}}};
    case Recording::HighScore:
    case Recording::DailyMedal:
    case Recording::JourneyStars:
        if (game.position().progress.moves == 0) break;
        return {.scores = {scoreOf(game, circumstances)}};
    }
    return {};
}

} // namespace

// These fingerprints are stored, so their texts can never change.

/// It leaves out the mode, since Zen on a Daily's seed shows that Daily's gems.
Fingerprint dealOf(const GridSession& game) {
    const GridGame& start = game.history.start();
    std::string text = fmt::format("{} {}", start.random().state(), start.position().rules.colours);
    for (const std::string& row : toRows(start.position().board)) text += '/' + row;
    return fingerprintOf(text);
}

Fingerprint dealOf(const RowSession& game) {
    const RowGame& start = game.history.start();
    std::string text =
        fmt::format("{} {}", start.random().state(), nameOf(start.position().rules.name));
    for (const Seat seat : bothSeats) {
        const auto computer = game.players[seat].computer;
        text += fmt::format("/{} {}", computer ? nameOf(*computer) : "human",
                            start.position().rows[seat].toString());
    }
    return fingerprintOf(text);
}

Fingerprint dealOf(const VersusSession& game) {
    const VersusGame& start = game.history.start();
    return fingerprintOf(fmt::format("{} {} {}", start.random().state(), versusName,
                                     start.position().grid.board.grid().toString()));
}

Records recordsOf(const Session& game, Date date, const Records& records) {
    const auto entriesOf = [&](const auto& any) {
        // To end a game again from an earlier save is an undo by other means.
        const bool isAssisted = any.isAssisted() || knowsOfHelp(records, game) ||
                                (any.isOver() && records.holdsGame(any.id));
        Records entries = any.isOver() ? endingOf(any, {date, isAssisted}) : Records{};
        if (any.isAssisted()) entries.helped = {scopeOfHelp(any)};
        return entries;
    };
    return std::visit(entriesOf, game);
}

bool knowsOfHelp(const Records& records, const Session& game) {
    const auto isHelped = [&](const auto& any) {
        return records.helped.contains(any.id) || records.helped.contains(dealOf(any));
    };
    return !records.helped.empty() && std::visit(isHelped, game);
}

Records recordOfAccuracy(const RowSession& finished, int accuracy, const Records& records) {
    const auto human = loneHuman(finished);
    const auto duel = std::ranges::find_if(records.duels, [&](const DuelRecord& any) {
        return any.id == finished.id && human && any.result == resultFor(*human, finished) &&
               (any.assisted || !finished.isAssisted());
    });
    if (duel == records.duels.end()) return {};
    DuelRecord judged = *duel;
    judged.accuracy = std::max(accuracy, 1);
    return {.duels = {judged}};
}

} // namespace gemline
