#include "core/save/DuelRecord.hpp"

#include "core/row/Blocks.hpp"

#include <algorithm>

namespace gemline {
namespace {

void noteFeats(DuelRecord& duel, const RowSession& game) {
    const Seat own = ownSeatIn(game);
    RowGame replay = game.history.start();
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        const bool isOwn = replay.position().mover == own;
        const RowTurn turn = game.history.replay(move, replay);
        if (isOwn && turn.move.row != own)
            duel.deepestCut = std::max(duel.deepestCut, -turn.scoreChange);
        forEachBlock(replay.position().rows[own], [&](const Block& block) {
            duel.longestBlock = std::max(duel.longestBlock, block.count);
        });
    }
}

DuelRecord outcomeOf(const Duel& game) {
    const Seat own = ownSeatIn(game);
    const Player& opponent = game.players[other(own)];
    return {.id = game.id,
            .opponent = opponent.computer,
            .result = ownResultOf(game),
            .assisted = game.isAssisted(),
            .gaveUp = game.resigned() == own,
            .score = game.scoreboard().scores[own],
            .opposingScore = game.scoreboard().scores[other(own)],
            .friendName = opponent.computer ? "" : opponent.name,
            .lostAfterHelp = wasHelpedLate(game) && ownResultOf(game) == Result::Loss,
            .arena = game.arena};
}

} // namespace

bool wasHelpedLate(const Duel& game) {
    return game.isAssisted() && game.status().firstHelp >= movesOfADuelUnderWay;
}

Result ownResultOf(const Duel& game) {
    if (!game.winner()) return Result::Tie;
    return game.winner() == ownSeatIn(game) ? Result::Win : Result::Loss;
}

std::optional<DuelRecord> recordOf(const AnyDuel& game, Date date) {
    const Duel& duel = duelOf(game);
    if (duel.isPractice || !duel.players[ownSeatIn(duel)].isHere()) return std::nullopt;
    DuelRecord record = outcomeOf(duel);
    record.kind = duelKindOf(game);
    record.date = date;
    record.transcript = std::visit([](const auto& any) { return transcriptOf(any); }, game);
    if (const auto* row = std::get_if<RowSession>(&game)) noteFeats(record, *row);
    return record;
}

std::optional<AnyDuel> replayOf(const DuelRecord& record) {
    auto game = record.transcript ? replayOf(record.kind, *record.transcript) : std::nullopt;
    if (!game || !duelOf(*game).isOver()) return std::nullopt;
    const DuelRecord replayed = outcomeOf(duelOf(*game));
    if (replayed.score != record.score || replayed.opposingScore != record.opposingScore)
        return std::nullopt;
    const auto identify = [&](Duel& duel) {
        duel.id = record.id;
        if (record.assisted) duel.markAssisted();
    };
    std::visit(identify, *game);
    return game;
}

} // namespace gemline
