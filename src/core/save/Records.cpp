#include "core/save/Records.hpp"

#include "core/grid/session/Puzzles.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace gemline {
namespace {

using Change = Records::Change;

Change addedIf(bool isAdded) {
    return isAdded ? Change::Added : Change::None;
}

auto meritOf(const DuelRecord& duel) {
    return duel.result;
}

auto meritOf(const ScoreRecord& game) {
    return std::pair(game.stars, game.score);
}

/// Of two endings of one game.
template <class Record>
bool outdoes(const Record& one, const Record& other) {
    return meritOf(one) >= meritOf(other) && (!one.assisted || other.assisted);
}

// What is learnt of an ending after it has been recorded.

Change fillIn(DuelRecord& duel, const DuelRecord& later) {
    if (duel.result != later.result) return Change::None;
    const bool gainsAccuracy =
        duel.assisted == later.assisted && duel.accuracy == 0 && later.accuracy > 0;
    if (gainsAccuracy) duel.accuracy = later.accuracy;
    if (!duel.gaveUp || later.gaveUp) return addedIf(gainsAccuracy);
    duel.gaveUp = false;
    return Change::Revised;
}

Change fillIn(ScoreRecord& game, const ScoreRecord& later) {
    const bool gainsPar = game.par == 0 && later.par > 0;
    // On another day it would mend a streak that was broken.
    const bool isFinishedAfterAll = game.gaveUp && !later.gaveUp && game.date == later.date;
    if (gainsPar) game.par = later.par;
    if (isFinishedAfterAll) game.gaveUp = false;
    return gainsPar || isFinishedAfterAll ? Change::Revised : Change::None;
}

// A better ending takes the place of an assisted one, but must not take back what that earned.

void improve(DuelRecord& duel, DuelRecord better) {
    better.longestBlock = std::max(better.longestBlock, duel.longestBlock);
    better.deepestCut = std::max(better.deepestCut, duel.deepestCut);
    duel = std::move(better);
}

void improve(ScoreRecord& game, ScoreRecord better) {
    better.date = std::min(better.date, game.date);
    better.moves = std::max(better.moves, game.moves);
    better.gems = std::max(better.gems, game.gems);
    better.stage = std::max(better.stage, game.stage);
    better.feats = bestOf(better.feats, game.feats);
    better.gaveUp &= game.gaveUp;
    better.earnsBadges |= game.earnsBadges;
    game = std::move(better);
}

/// `places` are those of the same game's endings among `records`.
template <class Record>
Change enterEnding(std::vector<Record>& records, std::vector<std::size_t>& places,
                   const Record& ending) {
    Change change = Change::None;
    for (const std::size_t place : places)
        change = std::max(change, fillIn(records[place], ending));
    if (std::ranges::any_of(places,
                            [&](std::size_t place) { return outdoes(records[place], ending); }))
        return change;
    // In the same place, since the order tells which attempt at a Daily came first.
    for (const std::size_t place : places) {
        if (!records[place].assisted || !outdoes(ending, records[place])) continue;
        improve(records[place], ending);
        return Change::Revised;
    }
    places.push_back(records.size());
    records.push_back(ending);
    return std::max(change, Change::Added);
}

template <class Record>
Change mergeEndings(std::vector<Record>& records, const std::vector<Record>& endings) {
    if (endings.empty()) return Change::None;
    std::unordered_map<GameId, std::vector<std::size_t>> places;
    for (const Record& ending : endings) places.try_emplace(ending.id);
    for (std::size_t place = 0; place < records.size(); ++place) {
        if (const auto game = places.find(records[place].id); game != places.end())
            game->second.push_back(place);
    }
    Change change = Change::None;
    for (const Record& ending : endings)
        change = std::max(change, enterEnding(records, places[ending.id], ending));
    return change;
}

Change mergePuzzles(std::vector<SolvedPuzzle>& puzzles, const std::vector<SolvedPuzzle>& others) {
    const std::vector<SolvedPuzzle> before = puzzles;
    for (const SolvedPuzzle& solved : others) {
        const auto old = std::ranges::find(puzzles, solved.number, &SolvedPuzzle::number);
        if (old == puzzles.end()) {
            puzzles.push_back(solved);
        } else {
            old->assisted &= solved.assisted;
        }
    }
    return addedIf(puzzles != before);
}

Change mergeTactics(TacticsRecord& tactics, const TacticsRecord& other) {
    const TacticsRecord before = tactics;
    if (other.tried > tactics.tried) tactics = other;
    tactics.longestStreak = std::max(before.longestStreak, other.longestStreak);
    return addedIf(tactics != before);
}

template <class Record>
Change mergeUnknown(OpenList<Record>& list, const OpenList<Record>& other) {
    const std::size_t before = list.unknownEntries.size();
    for (const std::string& entry : other.unknownEntries) {
        if (std::ranges::count(list.unknownEntries, entry) == 0)
            list.unknownEntries.push_back(entry);
    }
    return addedIf(list.unknownEntries.size() > before);
}

} // namespace

void TacticsRecord::enter(bool isSolved) {
    ++tried;
    solved += isSolved ? 1 : 0;
    streak = isSolved ? streak + 1 : 0;
    longestStreak = std::max(longestStreak, streak);
}

Change Records::merge(const Records& other) {
    const std::size_t helpedBefore = helped.size();
    helped.insert(other.helped.begin(), other.helped.end());
    return std::max({mergeEndings(duels, other.duels), mergeEndings(scores, other.scores),
                     mergePuzzles(puzzles, other.puzzles), mergeTactics(tactics, other.tactics),
                     mergeUnknown(duels, other.duels), mergeUnknown(scores, other.scores),
                     mergeUnknown(puzzles, other.puzzles), addedIf(helped.size() > helpedBefore)});
}

bool Records::holdsGame(GameId id) const {
    return std::ranges::count(duels, id, &DuelRecord::id) > 0 ||
           std::ranges::count(scores, id, &ScoreRecord::id) > 0;
}

std::optional<SolvedPuzzle> Records::solved(int puzzle) const {
    const auto found = std::ranges::find(puzzles, puzzle, &SolvedPuzzle::number);
    return found == puzzles.end() ? std::nullopt : std::optional(*found);
}

int Records::nextPuzzle() const {
    for (int number = 1; number <= puzzleCount(); ++number) {
        if (!solved(number)) return number;
    }
    return 1;
}

} // namespace gemline
