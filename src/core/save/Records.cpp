#include "core/save/Records.hpp"

#include "core/grid/Puzzles.hpp"
#include "core/save/Document.hpp"
#include "core/save/GridSave.hpp"

#include <algorithm>
#include <iterator>

namespace gemline {
namespace {

constexpr std::string_view recordsFormat = "gemline-records";

template <class Record, class Merit>
void enterOnce(std::vector<Record>& records, const Record& record, Merit Record::*merit) {
    const auto old = std::ranges::find(records, record.id, &Record::id);
    if (old == records.end()) {
        records.push_back(record);
    } else if (old->assisted && record.*merit > (*old).*merit) {
        *old = record;
    }
}

void enterGame(Records& records, const RowSession& game, Date /*date*/) {
    for (const Seat human : bothSeats) {
        const auto opponent = game.players[other(human)].computer;
        if (game.players[human].computer || !opponent) continue;
        const Result unlessWon = game.winner() ? Result::Loss : Result::Tie;
        const Result result = game.winner() == human ? Result::Win : unlessWon;
        enterOnce(records.duels,
                  {game.id, game.position().rules.name, *opponent, result, game.assisted},
                  &DuelRecord::result);
    }
}

void enterPuzzle(std::vector<SolvedPuzzle>& puzzles, SolvedPuzzle solved) {
    const auto old = std::ranges::find(puzzles, solved.number, &SolvedPuzzle::number);
    if (old == puzzles.end()) {
        puzzles.push_back(solved);
    } else {
        old->assisted = old->assisted && solved.assisted;
    }
}

void enterGame(Records& records, const GridSession& game, Date date) {
    const Progress& progress = game.position().progress;
    if (game.ending() == Ending::Solved) enterPuzzle(records.puzzles, {game.puzzle, game.assisted});
    if (game.mode == Mode::Puzzle || progress.moves == 0) return;
    enterOnce(
        records.scores,
        {game.id, game.mode, game.variant(), progress.score, progress.moves, date, game.assisted},
        &ScoreRecord::score);
}

void visit(Fields& fields, DuelRecord& duel) {
    fields.bigNumber("id", duel.id);
    fields.name("rules", duel.rules);
    fields.name("opponent", duel.opponent);
    fields.name("result", duel.result);
    fields.flag("assisted", duel.assisted);
}

void visit(Fields& fields, ScoreRecord& score) {
    fields.bigNumber("id", score.id);
    fields.name("mode", score.mode);
    fields.text("variant", score.variant);
    fields.number("score", score.score, storedScores);
    fields.number("moves", score.moves, storedCounts);
    fields.number("date", score.date.number, storedCounts);
    fields.flag("assisted", score.assisted);
}

void visit(Fields& fields, SolvedPuzzle& puzzle) {
    fields.number("number", puzzle.number, storedCounts);
    fields.flag("assisted", puzzle.assisted);
}

void visit(Fields& fields, Records& records) {
    fields.list("duels", records.duels, visit);
    fields.list("scores", records.scores, visit);
    fields.list("puzzles", records.puzzles, visit);
}

} // namespace

void Records::enter(const Session& finished, Date date) {
    std::visit([&](const auto& game) { enterGame(*this, game, date); }, finished);
}

std::vector<ScoreRecord> Records::highScores(Mode mode) const {
    std::vector<ScoreRecord> best;
    std::ranges::copy_if(scores, std::back_inserter(best),
                         [mode](const ScoreRecord& score) { return score.mode == mode; });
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

std::string toDocument(Records records) {
    return writeDocument(recordsFormat, [&](Fields& fields) { visit(fields, records); });
}

Records parseRecords(std::string_view text, const std::filesystem::path& path) {
    Records records;
    readDocument(text, path, recordsFormat, [&](Fields& fields) { visit(fields, records); });
    return records;
}

} // namespace gemline
