#include "core/standing/PlayerRating.hpp"

#include "core/standing/RivalRatings.hpp"

#include <array>

namespace gemline {
namespace {

std::optional<Result> ratedResultOf(const DuelRecord& duel) {
    if (!duel.assisted) return duel.result;
    return duel.lostAfterHelp ? std::optional(Result::Loss) : std::nullopt;
}

constexpr auto scoresOfResults =
    std::to_array<Entry<Result, double>>({{Result::Loss, 0}, {Result::Tie, 0.5}, {Result::Win, 1}});

} // namespace

void PlayerRating::add(const DuelRecord& duel) {
    if (duel.transcript) {
        firstOnDeal_.try_emplace(duel.transcript->seed, duel.id);
        if (isKnownDeal(duel.transcript->seed, duel.id)) return;
    }
    const auto result = ratedResultOf(duel);
    if (!duel.opponent || !duel.arena.empty() || !result || rated_.contains(duel.id)) return;
    const std::array period{
        RatedResult{ratingOf(*duel.opponent, duel.kind), lookUp(scoresOfResults, *result)}};
    curve_.push_back(ratingAfter(now(), period));
    rated_[duel.id] = {games(), *result};
}

RatingStake PlayerRating::stakeIn(const Duel& game) const {
    if (!rivalIn(game) || game.isPractice || !game.arena.empty()) return RatingStake::None;
    if (isKnownDeal(game.seed, game.id)) return RatingStake::KnownDeal;
    if (!game.isAssisted()) return RatingStake::Rated;
    return wasHelpedLate(game) ? RatingStake::OnlyIfLost : RatingStake::Assisted;
}

bool PlayerRating::countsLossOf(const Duel& game) const {
    const RatingStake stake = stakeIn(game);
    return (stake == RatingStake::Rated || stake == RatingStake::OnlyIfLost) &&
           !rated_.contains(game.id);
}

std::optional<RatingChange> PlayerRating::changeIn(const Duel& finished) const {
    const auto found = rated_.find(finished.id);
    if (found == rated_.end() || found->second.result != ownResultOf(finished)) return std::nullopt;
    return RatingChange{curve_.at(found->second.number - 1), curve_.at(found->second.number)};
}

bool PlayerRating::isKnownDeal(Seed seed, GameId game) const {
    const auto first = firstOnDeal_.find(seed);
    return first != firstOnDeal_.end() && first->second != game;
}

} // namespace gemline
