#include "core/duel/Transcript.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace gemline {
namespace {

// These bytes are stored, so their meanings can never change.

constexpr int columnsInAByte = 8;
constexpr std::array directionsInAByte{Direction::Up, Direction::Down, Direction::Left,
                                       Direction::Right};
constexpr int directionCount = directionsInAByte.size();

std::uint8_t toByte(RowMove move) {
    return static_cast<std::uint8_t>(2 * move.gap + (move.row == Seat::One ? 0 : 1));
}

RowMove moveFromByte(int byte, const RowRules& /*tag*/) {
    return {byte % 2 == 0 ? Seat::One : Seat::Two, byte / 2};
}

std::uint8_t toByte(Swap swap) {
    const int cell = columnsInAByte * swap.from.row + swap.from.col;
    const auto direction =
        std::ranges::find(directionsInAByte, swap.direction) - directionsInAByte.begin();
    return static_cast<std::uint8_t>(directionCount * cell + static_cast<int>(direction));
}

Swap moveFromByte(int byte, const VersusRules& /*tag*/) {
    const int cell = byte / directionCount;
    return {{cell / columnsInAByte, cell % columnsInAByte},
            directionsInAByte.at(static_cast<std::size_t>(byte % directionCount))};
}

template <class Position, class Rules>
std::optional<Transcript> transcribe(const DuelSession<Position>& game, const Rules& rules) {
    const History<Position>& history = game.history;
    Transcript transcript{game.seed, game.scoreboard().starter, game.players, game.resigned()};
    if (history.start() != dealDuel(rules, Random(game.seed), transcript.starter))
        return std::nullopt;
    for (std::size_t move = 0; move < history.played(); ++move) {
        transcript.moves.push_back(toByte(history.moves()[move]));
        transcript.salts.push_back(static_cast<std::uint8_t>(history.salts()[move]));
    }
    if (std::ranges::all_of(transcript.salts, std::logical_not())) transcript.salts = {};
    return transcript;
}

template <class Rules>
std::optional<AnyDuel> replayUnder(const Rules& rules, const Transcript& transcript) {
    History history(dealDuel(rules, Random(transcript.seed), transcript.starter));
    for (const std::uint8_t byte : transcript.moves) {
        const auto move = moveFromByte(byte, rules);
        if (!history.position().isLegal(move)) return std::nullopt;
        const bool isSalted = history.played() < transcript.salts.size();
        history.playUnrecorded(move,
                               isSalted ? Salt{transcript.salts[history.played()]} : Salt::None);
    }
    return DuelSession({.seed = transcript.seed, .players = transcript.players}, std::move(history),
                       {.resigned = transcript.resigned});
}

} // namespace

std::optional<Transcript> transcriptOf(const RowSession& game) {
    return transcribe(game, rulesFor(game.position().rules.name));
}

std::optional<Transcript> transcriptOf(const VersusSession& game) {
    return transcribe(game, VersusRules{});
}

std::optional<AnyDuel> replayOf(DuelKind kind, const Transcript& transcript) {
    if (const auto rules = ruleSetOf(kind)) return replayUnder(rulesFor(*rules), transcript);
    return replayUnder(VersusRules{}, transcript);
}

} // namespace gemline
