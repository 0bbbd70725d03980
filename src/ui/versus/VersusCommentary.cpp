#include "ui/versus/VersusCommentary.hpp"

#include "core/grid/versus/SureGain.hpp"
#include "ui/players/DuelWords.hpp"

namespace gemline::ui {
namespace {

/// Of the turn that is under way or, at its start, of the one before.
struct LatestTurn {
    Seat mover = Seat::One;
    int points = 0;
    bool tookSpecial = false; ///< One that lay there when the turn began.
    bool hasEnded = false;
};

LatestTurn latestTurnOf(const History<VersusPosition>& history) {
    VersusGame game = history.start();
    LatestTurn latest{.hasEnded = true};
    bool wasLeftASpecial = false;
    for (std::size_t move = 0; move < history.played(); ++move) {
        if (latest.hasEnded) {
            latest = {game.position().mover};
            wasLeftASpecial = game.position().grid.board.specialCount() > 0;
        }
        latest.tookSpecial |=
            wasLeftASpecial && sureGainOf(game.position(), history.moves()[move]).setsOffSpecial;
        const VersusTurn turn = history.replay(move, game);
        latest.points += turn.points;
        latest.hasEnded = turn.endsTurn;
    }
    return latest;
}

Fortune fortuneInTurn(const LatestTurn& turn, Seat seat) {
    constexpr int stirringPoints = 22;
    if (turn.points < stirringPoints && !turn.tookSpecial) return Fortune::Ordinary;
    if (turn.mover == seat) return turn.hasEnded ? Fortune::Gain : Fortune::Ordinary;
    return turn.tookSpecial ? Fortune::Attack : Fortune::Setback;
}

std::string pointsScoredBy(const Owner& owner, int points) {
    return tr({msg("You scored {points}."), msg("{name} scored {points}.")}, owner,
              {{"points", points}});
}

} // namespace

VersusCommentary commentaryOn(const VersusSession& game) {
    const LatestTurn turn = latestTurnOf(game.history);
    VersusCommentary commentary;
    for (const Seat seat : bothSeats)
        commentary.reactions[seat] = reactionOf(game, seat, fortuneInTurn(turn, seat));
    if (turn.hasEnded && turn.points > 0)
        commentary.lastTurn = pointsScoredBy(ownerAt(game, turn.mover), turn.points);
    return commentary;
}

std::string spokenVersusMove(const Duel& game, const VersusTurn& turn,
                             const VersusPosition& after) {
    const PerSeat<int> scores = after.scores;
    return paragraphOf({pointsScoredBy(ownerAt(game, turn.mover), turn.points),
                        turn.isFree ? tr("Free move!") : "",
                        leadOf({{scores[Seat::One], scores[Seat::Two]}}, ownersOf(game))});
}

} // namespace gemline::ui
