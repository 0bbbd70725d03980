#include "core/grid/search/MoveTrial.hpp"

#include "core/grid/search/Nearness.hpp"
#include "core/util/Entropy.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace gemline {
namespace {

/// A step's playouts, times the cells of their board.
constexpr int cellsAStep = 128 * 64;
/// Thirty equal pairs of moves pass this by chance about once in a thousand games.
constexpr double standardErrorsOfAClearLead = 4;
/// The points of a plain match; in a level, about a third of a move's work.
constexpr std::int64_t leastLeadThatMatters = 30;

} // namespace

MoveTrial::MoveTrial(const GridPosition& position, const std::vector<Swap>& moves, int futures,
                     int round)
    : start_(position), scratch_(position), lookahead_(position) {
    start_.rules.finale = false;
    Random random = randomFrom(position.board.grid().toString() + std::to_string(round));
    for (int future = 0; future < futures; ++future) futures_.emplace_back(random.next());
    for (const Swap move : moves) entrants_.push_back({move});
}

bool MoveTrial::step() {
    const std::size_t all = entrants_.size() * futures_.size();
    for (int cells = 0; done_ < all && cells < cellsAStep; cells += start_.board.size().cells()) {
        Entrant& entrant = entrants_[done_++ / futures_.size()];
        entrant.values.push_back(valueOf(entrant.move, futures_[entrant.values.size()]));
        entrant.total += entrant.values.back();
    }
    return done_ == all;
}

std::vector<Swap> MoveTrial::best(std::size_t count) const {
    std::vector<Entrant> ranked = entrants_;
    std::ranges::stable_sort(ranked, std::ranges::greater{}, &Entrant::total);
    std::vector<Swap> moves(std::min(count, ranked.size()));
    for (std::size_t rank = 0; rank < moves.size(); ++rank) moves[rank] = ranked[rank].move;
    return moves;
}

std::optional<std::int64_t> MoveTrial::clearLead(Swap one, Swap other) const {
    const Entrant& first = *std::ranges::find(entrants_, one, &Entrant::move);
    const Entrant& second = *std::ranges::find(entrants_, other, &Entrant::move);
    const std::int64_t lead = (first.total - second.total) / std::ssize(futures_);
    double squares = 0;
    for (std::size_t future = 0; future < futures_.size(); ++future) {
        const auto deviation =
            static_cast<double>(first.values[future] - second.values[future] - lead);
        squares += deviation * deviation;
    }
    const auto count = static_cast<double>(futures_.size());
    const double noise = standardErrorsOfAClearLead * std::sqrt(squares / (count - 1) / count);
    if (lead < leastLeadThatMatters || static_cast<double>(lead) <= noise) return std::nullopt;
    return lead;
}

std::int64_t MoveTrial::valueOf(Swap move, Random future) {
    if (!start_.rules.hasWorkToDo()) return lookahead_.playout(move, future);
    scratch_ = start_;
    scratch_.advance(move, future);
    return nearnessToGoals(scratch_);
}

} // namespace gemline
