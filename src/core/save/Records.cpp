#include "core/save/Records.hpp"

#include "core/grid/session/Puzzles.hpp"

#include <algorithm>
#include <iterator>

namespace gemline {
namespace {

template <class Record, class Merit>
void enterIfBetter(std::vector<Record>& records, const Record& record, Merit merit) {
    const auto outdoes = [merit](const Record& one, const Record& other) {
        return one.id == other.id && std::invoke(merit, one) >= std::invoke(merit, other) &&
               (!one.assisted || other.assisted);
    };
    if (std::ranges::any_of(records, [&](const Record& old) { return outdoes(old, record); }))
        return;
    // In the same place, since the order tells which attempt at a Daily came first.
    const auto outdone = std::ranges::find_if(
        records, [&](const Record& old) { return old.assisted && outdoes(record, old); });
    (outdone != records.end() ? *outdone : records.emplace_back()) = record;
}

void enterRecord(Records& records, const DuelRecord& duel) {
    enterIfBetter(records.duels, duel, &DuelRecord::result);
}

void enterRecord(Records& records, ScoreRecord score) {
    // A better ending on a later day must not take the game out of a streak.
    for (const ScoreRecord& old : records.scores) {
        if (old.id == score.id && old.assisted) score.date = std::min(score.date, old.date);
    }
    enterIfBetter(records.scores, score,
                  [](const ScoreRecord& any) { return std::pair(any.stars, any.score); });
}

void enterRecord(Records& records, const SolvedPuzzle& solved) {
    const auto old = std::ranges::find(records.puzzles, solved.number, &SolvedPuzzle::number);
    if (old == records.puzzles.end()) {
        records.puzzles.push_back(solved);
    } else {
        old->assisted = old->assisted && solved.assisted;
    }
}

void noteFeats(DuelRecord& duel, const RowSession& game, Seat human) {
    RowGame replay = game.history.start();
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        const bool isHumans = replay.position().mover == human;
        const RowTurn turn = replay.play(game.history.moves()[move]);
        if (isHumans && turn.move.row != human)
            duel.deepestCut = std::max(duel.deepestCut, -turn.scoreChange);
        forEachBlock(replay.position().rows[human], [&](const Block& block) {
            duel.longestBlock = std::max(duel.longestBlock, block.count);
        });
    }
}

/// To end a game again from an earlier save is an undo by other means.
template <class Record, class Game>
bool countsAsAssisted(const Game& game, const std::vector<Record>& records) {
    return game.isAssisted() || std::ranges::any_of(records, [&](const Record& old) {
               return old.id == game.id && !old.assisted;
           });
}

Result resultFor(Seat seat, const RowSession& game) {
    if (!game.winner()) return Result::Tie;
    return game.winner() == seat ? Result::Win : Result::Loss;
}

void enterGame(Records& records, const RowSession& game, Date /*date*/) {
    const auto human = loneHuman(game);
    if (!human) return;
    DuelRecord duel{.id = game.id,
                    .rules = game.position().rules.name,
                    .opponent = *game.players[other(*human)].computer,
                    .result = resultFor(*human, game),
                    .assisted = countsAsAssisted(game, records.duels)};
    noteFeats(duel, game, *human);
    enterRecord(records, duel);
}

void enterGame(Records& records, const GridSession& game, Date date) {
    const Progress& progress = game.position().progress;
    if (game.ending() == Ending::Solved)
        enterRecord(records, SolvedPuzzle{game.puzzle, game.isAssisted(), game.id});
    if (game.recording() == Recording::PuzzleSolved || progress.moves == 0) return;
    enterRecord(records, ScoreRecord{.id = game.id,
                                     .variant = game.variant(),
                                     .score = progress.score,
                                     .moves = progress.moves,
                                     .date = date,
                                     .assisted = countsAsAssisted(game, records.scores),
                                     .par = game.par,
                                     .gems = progress.gemsCleared,
                                     .stage = progress.stage,
                                     .stars = game.position().stars(),
                                     .feats = progress.feats});
}

template <class Record>
void mergeList(Records& records, OpenList<Record> Records::* list, const Records& other) {
    for (const Record& record : other.*list) enterRecord(records, record);
    std::vector<std::string>& unknown = (records.*list).unknownEntries;
    for (const std::string& entry : (other.*list).unknownEntries) {
        if (std::ranges::count(unknown, entry) == 0) unknown.push_back(entry);
    }
}

} // namespace

void Records::enter(const Session& finished, Date date) {
    std::visit([&](const auto& game) { enterGame(*this, game, date); }, finished);
}

void TacticsRecord::enter(bool isSolved) {
    ++tried;
    solved += isSolved ? 1 : 0;
    streak = isSolved ? streak + 1 : 0;
    longestStreak = std::max(longestStreak, streak);
}

void Records::noteAccuracy(const RowSession& finished, int accuracy) {
    const auto human = loneHuman(finished);
    if (!human) return;
    for (DuelRecord& duel : duels) {
        const bool isThisEnding = duel.id == finished.id &&
                                  duel.result == resultFor(*human, finished) &&
                                  (duel.assisted || !finished.isAssisted());
        if (isThisEnding && duel.accuracy == 0) duel.accuracy = std::max(accuracy, 1);
    }
}

void Records::merge(const Records& other) {
    if (other.tactics.tried > tactics.tried) tactics = other.tactics;
    mergeList(*this, &Records::duels, other);
    mergeList(*this, &Records::scores, other);
    mergeList(*this, &Records::puzzles, other);
}

bool Records::holdsGame(GameId id) const {
    return std::ranges::count(duels, id, &DuelRecord::id) > 0 ||
           std::ranges::count(scores, id, &ScoreRecord::id) > 0;
}

std::vector<Variant> Records::variantsOf(Mode mode) const {
    std::vector<Variant> variants;
    for (const ScoreRecord& score : scores) {
        if (score.variant.mode != mode) continue;
        std::erase(variants, score.variant);
        variants.insert(variants.begin(), score.variant);
    }
    return variants;
}

std::vector<ScoreRecord> Records::highScores(const Variant& variant) const {
    std::vector<ScoreRecord> best;
    std::ranges::copy_if(scores, std::back_inserter(best),
                         [&](const ScoreRecord& score) { return score.variant == variant; });
    std::ranges::stable_sort(best, std::ranges::greater{}, &ScoreRecord::score);
    return best;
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
