#include "core/row/coach/Verdict.hpp"

#include "core/row/coach/MoveEffect.hpp"

namespace gemline {

MoveVerdict judgeMove(const RowPosition& position, RowMove played) {
    return judgeMove(position, played, MoveChances(position));
}

MoveVerdict judgeMove(const RowPosition& position, RowMove played, const MoveChances& chances) {
    const Chance playedChance = chances.of(played);
    const RowMove best = playedChance == chances.best().chance ? played : chances.best().move;
    return {.mover = position.mover,
            .played = played,
            .best = best,
            .playedChance = playedChance.fraction(),
            .bestChance = chances.best().chance.fraction(),
            .playedPoints = effectOf(position, played).gain(),
            .bestPoints = effectOf(position, best).gain()};
}

bool correctsMistake(const MoveVerdict& retry, const MoveVerdict& mistake) {
    return !retry.isMistake() && retry.cost() <= mistake.cost() / 2;
}

} // namespace gemline
