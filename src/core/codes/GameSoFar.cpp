#include "core/codes/GameSoFar.hpp"

#include <utility>

namespace gemline {

bool GameSoFar::hasMovesOf(const GameSoFar& earlier) const {
    const std::size_t played = earlier.transcript.moves.size();
    if (played > transcript.moves.size()) return false;
    GameSoFar then = *this;
    then.transcript.moves.resize(played);
    then.transcript.salts.resize(played);
    then.transcript.resigned = earlier.transcript.resigned;
    return then == earlier;
}

bool GameSoFar::follows(const GameSoFar& earlier) const {
    return earlier.transcript.resigned ? *this == earlier : hasMovesOf(earlier);
}

GameSoFar gameSoFar(const AnyDuel& game) {
    Transcript transcript =
        std::visit([](const auto& any) { return transcriptOf(any); }, game).value();
    transcript.players = {};
    transcript.salts.resize(transcript.moves.size());
    return {duelKindOf(game), std::move(transcript)};
}

std::vector<Seat> moversOf(const AnyDuel& game) {
    const auto listMovers = [](const auto& any) {
        std::vector<Seat> movers;
        auto replay = any.history.start();
        for (std::size_t i = 0; i < any.history.played(); ++i) {
            movers.push_back(replay.position().mover);
            replay.playUnrecorded(any.history.moves()[i], any.history.salts()[i]);
        }
        return movers;
    };
    return std::visit(listMovers, game);
}

std::size_t movesBeforeFriendsTurn(const AnyDuel& game) {
    std::vector<Seat> movers = moversOf(game);
    while (!movers.empty() && duelOf(game).players[movers.back()].isRemote) movers.pop_back();
    return movers.size();
}

} // namespace gemline
