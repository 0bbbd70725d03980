#include "core/row/rivals/Opponent.hpp"

#include "core/row/RowText.hpp"
#include "core/row/eval/MoveChances.hpp"
#include "core/row/rivals/Policies.hpp"
#include "core/row/rivals/Sharp.hpp"
#include "core/util/Entropy.hpp"

namespace gemline {

RowMove chooseMove(Opponent opponent, const RowPosition& position) {
    Random random = randomFrom(toString(position));
    switch (opponent) {
    case Opponent::Easy: return carelessMove(compact(position), random);
    case Opponent::Sharp: return sharpMove(compact(position), random);
    case Opponent::Expert: return MoveChances(position).best().move;
    case Opponent::Greedy: break;
    }
    return greedyMove(compact(position));
}

} // namespace gemline
