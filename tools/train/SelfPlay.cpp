#include "SelfPlay.hpp"

#include "core/row/eval/Evaluator.hpp"
#include "core/row/rivals/Policies.hpp"

namespace gemline::train {
namespace {

/// The lambda of TD(lambda): how much of a lesson comes from what followed the next move. More is
/// less biased, but has more of the gems' luck in it.
constexpr float hindsight = 0.5F;

/// The percentage of a game's moves that stray from the best. The coach must judge the positions
/// that people reach, and good play alone would never show them.
constexpr std::array strayPercents{2, 2, 8, 40};

struct Step {
    Lesson lesson; ///< So far, the chance after the best move for the gem that came.
    bool strayed;
};

RowMove strayMove(const CompactPosition& position, Random& random) {
    if (random.below(2) == 0) return carelessMove(position, random);
    const Seat row = random.below(2) == 0 ? Seat::One : Seat::Two;
    return {row, random.below(position.rows[row].size() + 1)};
}

std::vector<Step> playGame(const Network& network, const RowRules& rules, Random& random) {
    const int strayPercent = strayPercents.at(random.next() % strayPercents.size());
    CompactPosition position{.rules = rules, .hand = dealPiece(rules, random)};
    std::vector<Step> steps;
    while (!position.isOver()) {
        const RatedMove best = Evaluator(network, position).best();
        const bool strays = random.below(100) < strayPercent;
        const auto chance = static_cast<float>(best.chance.fraction());
        steps.push_back({{featuresOf(position, shapesOf(position)), chance}, strays});
        position.advance(strays ? strayMove(position, random) : best.move, random);
    }
    return steps;
}

} // namespace

std::vector<Lesson> lessonsOfAGame(const Network& network, const RowRules& rules, Random& random) {
    std::vector<Step> steps = playGame(network, rules, random);
    std::vector<Lesson> lessons;
    for (; !steps.empty(); steps.pop_back()) {
        auto& [lesson, strayed] = steps.back();
        // What followed a stray move says nothing about the best one.
        if (!strayed && !lessons.empty()) {
            lesson.chance += hindsight * (1 - lessons.back().chance - lesson.chance);
        }
        lessons.push_back(lesson);
    }
    return lessons;
}

} // namespace gemline::train
