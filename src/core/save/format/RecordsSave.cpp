#include "core/save/format/RecordsSave.hpp"

#include "core/save/format/Document.hpp"
#include "core/save/format/DuelSave.hpp"
#include "core/save/format/Fingerprints.hpp"
#include "core/save/format/TranscriptSave.hpp"
#include "core/util/Text.hpp"

namespace gemline {
namespace {

void visitParticulars(Fields fields, DuelRecord& duel) {
    fields.number("date", duel.date.number, storedCounts);
    fields.number("score", duel.score, duelScores);
    fields.number("opposingScore", duel.opposingScore, duelScores);
    fields.text("friend", duel.friendName);
    fields.flag("lostAfterHelp", duel.lostAfterHelp);
    if (fields.isReading() || !duel.arena.empty()) fields.text("arena", duel.arena);
}

/// An earlier release cannot read "versus" or "friend", and so carries such an entry uncounted.
void visit(Fields& fields, DuelRecord& duel) {
    fields.bigNumber("id", duel.id);
    fields.name("rules", duel.kind);
    fields.name("opponent", duel.opponent, "friend");
    fields.name("result", duel.result);
    fields.flag("assisted", duel.assisted);
    fields.optional().number("longestBlock", duel.longestBlock, storedCounts);
    fields.optional().number("deepestCut", duel.deepestCut, storedCounts);
    fields.optional().number("accuracy", duel.accuracy, {0, 100});
    fields.optional().flag("gaveUp", duel.gaveUp);
    visitParticulars(fields.optional(), duel);
    fields.object("transcript", duel.transcript, visitTranscript);
}

void visitBoard(Fields& fields, Variant& variant) {
    fields.number("rows", variant.size.height, {1, maxBoardSide});
    fields.number("columns", variant.size.width, {1, maxBoardSide});
    fields.number("colours", variant.colours, colourCounts);
    fields.flag("specials", variant.specials);
    fields.flag("plain", variant.plain);
    fields.flag("ownBoard", variant.ownBoard);
    fields.bigNumber("day", variant.day);
    fields.optional().text("level", variant.level);
}

void visitFeats(Fields fields, ScoreRecord& score) {
    constexpr Range<std::int64_t> summable{0, std::int64_t{1} << 40};
    fields.number("par", score.par, summable);
    fields.number("gems", score.gems, summable);
    fields.number("level", score.stage, storedCounts);
    fields.number("stars", score.stars, {0, 3});
    fields.number("bestMove", score.feats.bestMove, storedScores);
    fields.number("longestCascade", score.feats.longestCascade, storedCounts);
    fields.object("made", [&](Fields& made) {
        for (const Special special : everySpecial)
            made.number(std::string(nameOf(special)).c_str(), score.feats.made[special],
                        storedCounts);
    });
}

void visit(Fields& fields, ScoreRecord& score) {
    fields.bigNumber("id", score.id);
    fields.name("mode", score.variant.mode);
    fields.object("board", [&](Fields& board) { visitBoard(board, score.variant); });
    fields.number("score", score.score, storedScores);
    fields.number("moves", score.moves, storedCounts);
    fields.number("date", score.date.number, storedCounts);
    fields.flag("assisted", score.assisted);
    visitFeats(fields.optional(), score);
    fields.optional().flag("gaveUp", score.gaveUp);
    fields.optional().flag("earnsBadges", score.earnsBadges);
    fields.optional().flag("stands", score.stands);
}

void visit(Fields& fields, SolvedPuzzle& puzzle) {
    fields.number("number", puzzle.number, storedCounts);
    fields.flag("assisted", puzzle.assisted);
    fields.optional().bigNumber("id", puzzle.id);
}

void visit(Fields& all, Records& records) {
    all.optional().carrying(records.unknownFields, [&](Fields& fields) {
        fields.list("duels", records.duels, visit);
        fields.list("scores", records.scores, visit);
        fields.list("puzzles", records.puzzles, visit);
        fields.object("tactics", [&](Fields& inner) { visitTactics(inner, records.tactics); });
        visitFingerprints(fields, "helped", records.helped);
    });
}

} // namespace

std::string toDocument(Records records) {
    return writeDocument(recordsFormat, [&](Fields& fields) { visit(fields, records); });
}

Records parseRecords(std::string_view text, const std::filesystem::path& path) {
    Records records;
    readDocument(text, path, recordsFormat, [&](Fields& fields) { visit(fields, records); });
    return records;
}

} // namespace gemline
