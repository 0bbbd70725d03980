#include "core/codes/TurnCode.hpp"

#include "core/codes/CodeBody.hpp"
#include "core/codes/GameSoFar.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <array>

namespace gemline {
namespace {

/// A code names its rules by their place here. Rules that are retuned need a new place.
constexpr std::array rulesInTurnCodes{DuelKind::Classic, DuelKind::Arcade, DuelKind::Runs,
                                      DuelKind::Versus};
constexpr Range<int> turnRuleNumbers{0, 31};
constexpr Range<int> bytesInCodes{0, 255};

void writeSeat(CodeWriter& writer, Seat seat) {
    writer.flag(seat == Seat::Two);
}

Seat readSeat(CodeReader& reader) {
    return reader.flag() ? Seat::Two : Seat::One;
}

int readTurnCount(CodeReader& reader) {
    const std::uint64_t count = reader.bigNumber();
    requirePossible(count <= 100'000);
    return static_cast<int>(count);
}

/// As a Transcript has them.
Range<int> movesInCodes(DuelKind kind) {
    return kind == DuelKind::Versus ? bytesInCodes : Range<int>{0, 2 * rowSlots - 1};
}

void writeStart(CodeWriter& writer, const GameSoFar& game) {
    const auto rules = std::ranges::find(rulesInTurnCodes, game.kind);
    writer.number(static_cast<int>(rules - rulesInTurnCodes.begin()), turnRuleNumbers);
    writer.bigNumber(game.transcript.seed);
    writeSeat(writer, game.transcript.starter);
}

void writeSeries(CodeWriter& writer, const Series& series) {
    for (const int count : {series.wins[Seat::One], series.wins[Seat::Two], series.ties})
        writer.bigNumber(static_cast<std::uint64_t>(count));
}

GameSoFar readStart(CodeReader& reader) {
    const auto rules = static_cast<std::size_t>(reader.number(turnRuleNumbers));
    if (rules >= rulesInTurnCodes.size()) throw CodeError(CodeFault::Newer);
    GameSoFar game{rulesInTurnCodes.at(rules)};
    game.transcript.seed = reader.bigNumber();
    game.transcript.starter = readSeat(reader);
    return game;
}

Series readSeries(CodeReader& reader) {
    Series series;
    for (int* count : {&series.wins[Seat::One], &series.wins[Seat::Two], &series.ties})
        *count = readTurnCount(reader);
    return series;
}

void writePlay(CodeWriter& writer, DuelKind kind, const Transcript& transcript) {
    writer.bigNumber(transcript.moves.size());
    for (std::size_t i = 0; i < transcript.moves.size(); ++i) {
        writer.number(transcript.moves[i], movesInCodes(kind));
        writer.number(transcript.salts[i], bytesInCodes);
    }
    writer.flag(transcript.resigned.has_value());
    if (transcript.resigned) writeSeat(writer, *transcript.resigned);
}

void readPlay(CodeReader& reader, DuelKind kind, Transcript& transcript) {
    for (int moves = readTurnCount(reader); moves > 0; --moves) {
        transcript.moves.push_back(static_cast<std::uint8_t>(reader.number(movesInCodes(kind))));
        transcript.salts.push_back(static_cast<std::uint8_t>(reader.number(bytesInCodes)));
    }
    if (reader.flag()) transcript.resigned = readSeat(reader);
}

AnyDuel replayOfTurn(const GameSoFar& soFar, GameId id, const Series& earlierGames) {
    std::optional<AnyDuel> game = replayOf(soFar.kind, soFar.transcript);
    requirePossible(game.has_value());
    Duel& duel = std::visit([](Duel& any) -> Duel& { return any; }, *game);
    requirePossible(!duel.isFriendToMove() && !(duel.resigned() && duel.scoreboard().isPlayedOut));
    duel.id = id;
    duel.earlierGames = earlierGames;
    return std::move(*game);
}

} // namespace

std::string turnCodeOf(const AnyDuel& game) {
    const Duel& duel = duelOf(game);
    const GameSoFar soFar = gameSoFar(game);
    CodeWriter writer;
    writeStart(writer, soFar);
    writeSeries(writer, duel.earlierGames);
    writePlay(writer, soFar.kind, soFar.transcript);
    writer.bigNumber(duel.id);
    writeSeat(writer, loneHuman(duel).value());
    for (const Seat seat : bothSeats) writer.name(printable(duel.players[seat].name));
    return writer.finish(CodeKind::Turn);
}

AnyDuel openTurn(const Code& code) {
    CodeReader reader(code);
    GameSoFar soFar = readStart(reader);
    const Series earlierGames = readSeries(reader);
    readPlay(reader, soFar.kind, soFar.transcript);
    const GameId id = reader.bigNumber();
    PerSeat<Player>& players = soFar.transcript.players;
    players[readSeat(reader)].isRemote = true;
    for (const Seat seat : bothSeats) players[seat].name = reader.name();
    reader.finish();
    return replayOfTurn(soFar, id, earlierGames);
}

} // namespace gemline
