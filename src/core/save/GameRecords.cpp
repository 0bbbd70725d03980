#include "core/save/GameRecords.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "core/grid/text/GridText.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

template <class Position>
Records endingOf(const DuelSession<Position>& game, Circumstances circumstances) {
    auto duel = recordOf(game, circumstances.date);
    if (!duel) return {};
    duel->assisted = circumstances.isAssisted;
    return {.duels = {std::move(*duel)}};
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
    case Recording::ExpeditionStars:
    case Recording::DailyStars:
        if (game.position().progress.moves == 0) break;
        return {.scores = {scoreOf(game, circumstances)}};
    }
    return {};
}

/// Null for any other game. It records no ending, so the gems that it shows are noted as help is.
const GridSession* challengeUnderWay(const Session& game) {
    const auto* grid = std::get_if<GridSession>(&game);
    return grid != nullptr && grid->revealsItsDeal() ? grid : nullptr;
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
        if (const GridSession* seen = challengeUnderWay(game)) entries.helped.insert(dealOf(*seen));
        return entries;
    };
    return std::visit(entriesOf, game);
}

bool knowsOfHelp(const Records& records, const Session& game) {
    if (challengeUnderWay(game) != nullptr) return false; // It entered its own deal there.
    // Its gems come from salts, which no other game has had.
    if (const Duel* duel = duelIn(game); duel != nullptr && duel->isByCode()) return false;
    const auto isHelped = [&](const auto& any) {
        return records.helped.contains(any.id) || records.helped.contains(dealOf(any));
    };
    return !records.helped.empty() && std::visit(isHelped, game);
}

Records recordOfAccuracy(const AnyDuel& finished, int accuracy, const Records& records) {
    const auto ending = recordOf(finished, {});
    const auto duel = std::ranges::find_if(records.duels, [&](const DuelRecord& any) {
        return ending && any.id == ending->id && any.result == ending->result &&
               (any.assisted || !ending->assisted) &&
               (!any.transcript || any.transcript == ending->transcript);
    });
    if (duel == records.duels.end()) return {};
    DuelRecord judged = *duel;
    judged.accuracy = std::max(accuracy, 1);
    return {.duels = {judged}};
}

} // namespace gemline
