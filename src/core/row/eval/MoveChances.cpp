#include "core/row/eval/MoveChances.hpp"

#include "core/row/Odds.hpp"
#include "core/row/eval/Weights.hpp"
#include "core/util/Table.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

namespace gemline {
namespace {

/// How many of the leading moves are looked into. Runs gains the most from it, since the network
/// sees only the outline of a chain.
constexpr auto searchWidths = std::to_array<Entry<RuleSet, int>>(
    {{RuleSet::Classic, 3}, {RuleSet::Arcade, 4}, {RuleSet::Runs, 8}});

/// The moves that leave one and the same position.
struct Option {
    std::vector<RowMove> moves;
    CompactPosition after;
    Chance chance;
    bool isSettled; ///< Whether its chance is exact, or has been looked into.
};

std::vector<Option> optionsAtAGlance(const Network& network, const CompactPosition& position) {
    const Evaluator evaluator(network, position);
    std::vector<Option> options;
    for (const RowMove move : position.legalMoves()) {
        const CompactPosition after = position.after(move);
        if (const auto same = std::ranges::find(options, after, &Option::after);
            same != options.end()) {
            same->moves.push_back(move);
        } else {
            options.push_back({{move}, after, evaluator.chanceAfter(move), after.isOver()});
        }
    }
    return options;
}

/// The mover's chance before the deal: that of its best move, averaged over every piece.
Chance chanceOverEveryDeal(const Network& network, CompactPosition position) {
    std::int64_t sum = 0;
    std::int64_t weights = 0;
    for (const auto& [piece, weight] : oddsOf(position.rules)) {
        position.hand = piece;
        sum += std::int64_t{weight} * Evaluator(network, position).best().chance.millionths;
        weights += weight;
    }
    return {static_cast<int>(sum / weights)};
}

void lookInto(const Network& network, Option& option) {
    if (option.isSettled) return;
    option.chance = chanceOverEveryDeal(network, option.after).opposite();
    option.isSettled = true;
}

/// The best first. A won or lost game still shows sense, because points break the ties.
void rank(std::vector<Option>& options, Seat mover) {
    std::ranges::stable_sort(options, std::ranges::greater{}, [mover](const Option& option) {
        return std::pair(option.chance, option.after.leadOf(mover));
    });
}

std::vector<Option> searchedOptions(const CompactPosition& position) {
    const Network& network = networkFor(position.rules.name);
    std::vector<Option> options = optionsAtAGlance(network, position);
    const auto width = static_cast<std::size_t>(lookUp(searchWidths, position.rules.name));
    rank(options, position.mover);
    for (std::size_t i = 0; i < std::min(width, options.size()); ++i) lookInto(network, options[i]);

    // A closer look may sink the leaders below a move that has had none.
    for (rank(options, position.mover); !options.front().isSettled; rank(options, position.mover)) {
        lookInto(network, options.front());
    }
    return options;
}

std::vector<RatedMove> rankingOf(std::vector<Option> options, Seat mover) {
    rank(options, mover);
    std::vector<RatedMove> ranking;
    for (const Option& option : options) {
        for (const RowMove move : option.moves) ranking.push_back({move, option.chance});
    }
    return ranking;
}

} // namespace

MoveChances::MoveChances(const RowPosition& position) {
    if (position.isOver()) throw std::out_of_range("A finished game has no moves");
    ranking_ = rankingOf(searchedOptions(compact(position)), position.mover);
}

MoveChances MoveChances::atAGlance(const RowPosition& position) {
    const Network& network = networkFor(position.rules.name);
    return MoveChances(rankingOf(optionsAtAGlance(network, compact(position)), position.mover));
}

Steps<MoveChances> MoveChances::inFull(const RowPosition& position) {
    const Network& network = networkFor(position.rules.name);
    return [&network, options = optionsAtAGlance(network, compact(position)),
            mover = position.mover]() mutable -> std::optional<MoveChances> {
        const auto next = std::ranges::find(options, false, &Option::isSettled);
        if (next == options.end()) return MoveChances(rankingOf(std::move(options), mover));
        lookInto(network, *next);
        return std::nullopt;
    };
}

Chance MoveChances::of(RowMove move) const {
    return rowFor(ranking_, move, &RatedMove::move).chance;
}

Chance chanceAfterReplies(const RowPosition& position, RowMove move) {
    const CompactPosition after = compact(position).after(move);
    if (after.isOver()) return Chance::ofFinalLead(after.leadOf(position.mover));
    return chanceOverEveryDeal(networkFor(position.rules.name), after).opposite();
}

} // namespace gemline
