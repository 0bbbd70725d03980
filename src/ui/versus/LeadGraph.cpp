#include "ui/versus/LeadGraph.hpp"

#include "words/Numbers.hpp"

#include <algorithm>
#include <cstdlib>

namespace gemline::ui {

MoveGraph leadGraph(Rect rect, const VersusReview& review) {
    constexpr int tick = 10;
    int reach = 2 * tick;
    for (const SwapVerdict& verdict : review)
        reach = std::max(reach, (std::abs(verdict.leadAfter) + tick - 1) / tick * tick);
    std::vector<MoveGraph::Move> moves;
    for (const SwapVerdict& verdict : review) {
        moves.push_back({0.5F + real(verdict.leadAfter) / real(2 * reach),
                         verdict.isMistake() ? std::optional(verdict.mover) : std::nullopt});
    }
    return {rect, std::move(moves), {withSign(reach), grouped(0), withSign(reach)}};
}

} // namespace gemline::ui
