#include "core/save/Records.hpp"

#include "core/grid/session/Puzzles.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

namespace gemline {
namespace {

using Change = Records::Change;

Change addedIf(bool isAdded) {
    return isAdded ? Change::Added : Change::None;
}

auto meritOf(const ScoreRecord& game) {
    return std::pair(game.stars, game.score);
}

void raiseFeats(DuelRecord& duel, const DuelRecord& other) {
    duel.longestBlock = std::max(duel.longestBlock, other.longestBlock);
    duel.deepestCut = std::max(duel.deepestCut, other.deepestCut);
    duel.lostAfterHelp |= other.lostAfterHelp;
}

void raiseFeats(ScoreRecord& game, const ScoreRecord& other) {
    game.date = std::min(game.date, other.date);
    game.moves = std::max(game.moves, other.moves);
    game.gems = std::max(game.gems, other.gems);
    game.stage = std::max(game.stage, other.stage);
    game.feats = bestOf(game.feats, other.feats);
    game.earnsBadges |= other.earnsBadges;
    game.stands |= other.stands;
}

/// An ending that takes the place of another must not take back what that earned.
template <class Record>
void inherit(Record& better, const Record& outdone) {
    raiseFeats(better, outdone);
    better.gaveUp &= outdone.gaveUp;
}

// What is learnt of an ending after it has been recorded.

Change fillIn(DuelRecord& duel, const DuelRecord& later) {
    if (duel.result != later.result) return Change::None;
    const bool isSameEnding = duel.assisted == later.assisted;
    const bool isSamePlay = isSameEnding && duel.transcript == later.transcript;
    const bool gainsAccuracy = isSamePlay && duel.accuracy == 0 && later.accuracy > 0;
    if (gainsAccuracy) duel.accuracy = later.accuracy;
    const DuelRecord before = duel;
    if (isSameEnding) raiseFeats(duel, later);
    duel.gaveUp &= later.gaveUp;
    return duel != before ? Change::Revised : addedIf(gainsAccuracy);
}

Change fillIn(ScoreRecord& game, const ScoreRecord& later) {
    const ScoreRecord before = game;
    if (game.par == 0) game.par = later.par;
    if (meritOf(game) == meritOf(later) && game.assisted == later.assisted) raiseFeats(game, later);
    // On another day it would mend a streak that was broken.
    if (game.date == later.date) game.gaveUp &= later.gaveUp;
    return game != before ? Change::Revised : Change::None;
}

// `places` are those of the same game's endings among `records`.

/// One that another outdoes is left as it is, since a file with only the better would not follow.
template <class Record>
Change fillInBest(std::vector<Record>& records, const std::vector<std::size_t>& places,
                  const Record& later) {
    Change change = Change::None;
    for (const std::size_t place : places) {
        const bool isOutdone = std::ranges::any_of(places, [&](std::size_t other) {
            return other != place && outdoes(records[other], records[place]);
        });
        if (!isOutdone) change = std::max(change, fillIn(records[place], later));
    }
    return change;
}

template <class Record>
Change enterEnding(std::vector<Record>& records, std::vector<std::size_t>& places,
                   const Record& ending) {
    const Change change = fillInBest(records, places, ending);
    if (std::ranges::any_of(places,
                            [&](std::size_t place) { return outdoes(records[place], ending); }))
        return change;
    // In the same place, since the order tells which attempt at a Daily came first.
    for (const std::size_t place : places) {
        if (!records[place].assisted || !outdoes(ending, records[place])) continue;
        const Record outdone = std::exchange(records[place], ending);
        inherit(records[place], outdone);
        return Change::Revised;
    }
    places.push_back(records.size());
    records.push_back(ending);
    return std::max(change, Change::Added);
}

/// Where `records` have endings of the games that `endings` are of.
template <class Record>
auto placesIn(const std::vector<Record>& records, const std::vector<Record>& endings) {
    std::unordered_map<GameId, std::vector<std::size_t>> places;
    for (const Record& ending : endings) places.try_emplace(ending.id);
    for (std::size_t place = 0; place < records.size(); ++place) {
        if (const auto game = places.find(records[place].id); game != places.end())
            game->second.push_back(place);
    }
    return places;
}

template <class Record>
Change mergeEndings(std::vector<Record>& records, const std::vector<Record>& endings) {
    if (endings.empty()) return Change::None;
    auto places = placesIn(records, endings);
    Change change = Change::None;
    for (const Record& ending : endings)
        change = std::max(change, enterEnding(records, places[ending.id], ending));
    return change;
}

/// The heir is one that no other outdoes, since a merge may pass over any that is outdone.
template <class Record>
void inheritAll(std::vector<Record>& records, const std::vector<Record>& endings) {
    const auto places = placesIn(records, endings);
    for (const Record& ending : endings) {
        Record* heir = nullptr;
        for (const std::size_t place : places.at(ending.id)) {
            if (outdoes(records[place], heir != nullptr ? *heir : ending)) heir = &records[place];
        }
        if (heir != nullptr) inherit(*heir, ending);
    }
}

/// A merge leaves each entry in its place.
template <class Record>
OpenList<Record> changedEntries(const OpenList<Record>& list, const OpenList<Record>& earlier) {
    OpenList<Record> changed;
    for (std::size_t place = 0; place < list.size(); ++place) {
        if (place >= earlier.size() || list[place] != earlier[place])
            changed.push_back(list[place]);
    }
    if (list.unknownEntries != earlier.unknownEntries) changed.unknownEntries = list.unknownEntries;
    return changed;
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

bool outdoes(const DuelRecord& one, const DuelRecord& other) {
    return one.result >= other.result && (!one.assisted || other.assisted);
}

bool outdoes(const ScoreRecord& one, const ScoreRecord& other) {
    return meritOf(one) >= meritOf(other) && (!one.assisted || other.assisted);
}

Change Records::merge(const Records& other) {
    const std::size_t helpedBefore = helped.size();
    helped.insert(other.helped.begin(), other.helped.end());
    return std::max({mergeEndings(duels, other.duels), mergeEndings(scores, other.scores),
                     mergePuzzles(puzzles, other.puzzles), addedIf(tactics.merge(other.tactics)),
                     mergeUnknown(duels, other.duels), mergeUnknown(scores, other.scores),
                     mergeUnknown(puzzles, other.puzzles), addedIf(helped.size() > helpedBefore)});
}

void Records::inheritFrom(const Records& other) {
    inheritAll(duels, other.duels);
    inheritAll(scores, other.scores);
}

Records Records::changesSince(const Records& earlier) const {
    Records changes{.duels = changedEntries(duels, earlier.duels),
                    .scores = changedEntries(scores, earlier.scores),
                    .puzzles = changedEntries(puzzles, earlier.puzzles)};
    if (tactics != earlier.tactics) changes.tactics = tactics;
    std::ranges::set_difference(helped, earlier.helped,
                                std::inserter(changes.helped, changes.helped.end()));
    return changes;
}

int Records::results() const {
    return static_cast<int>(scores.size() + duels.size() + puzzles.size());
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
