#include "ui/row/play/Commentary.hpp"

namespace gemline::ui {
namespace {

Fortune fortuneOfGain(int gain, bool isInOwnRow) {
    constexpr int stirring = 150;
    if (gain >= stirring) return Fortune::Gain;
    if (gain > -stirring) return Fortune::Ordinary;
    return isInOwnRow ? Fortune::Attack : Fortune::Setback;
}

} // namespace

Commentary::Commentary(const RowSession& game) {
    const std::size_t played = game.history.played();
    if (played == 0) {
        for (const Seat seat : bothSeats)
            reactions_[seat] = reactionOf(game, seat, Fortune::Ordinary);
        return;
    }
    const RowPosition before = game.history.after(played - 1).position();
    const RowMove move = game.history.moves()[played - 1];
    const MoveEffect effect = effectOf(before, move);
    for (const Seat seat : bothSeats) {
        const int gain = seat == before.mover ? effect.gain() : -effect.gain();
        reactions_[seat] = reactionOf(game, seat, fortuneOfGain(gain, move.row == seat));
    }
    lastMoves_[before.mover] = accountOf(effect, ownersFor(game, before.mover));
}

} // namespace gemline::ui
