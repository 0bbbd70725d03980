#include "core/standing/DuelStanding.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace gemline {
namespace {

template <class Key>
DuelTally tallyAt(const std::map<Key, DuelTally>& tallies, const Key& key) {
    const auto found = tallies.find(key);
    return found != tallies.end() ? found->second : DuelTally{};
}

} // namespace

void DuelTally::add(const DuelRecord& duel) {
    switch (duel.result) {
    case Result::Loss: ++losses; break;
    case Result::Tie: ++ties; break;
    case Result::Win:
        ++wins;
        assistedWins += duel.assisted ? 1 : 0;
        break;
    }
}

/// Only an import brings games that are older than the last, and then all are taken in afresh.
void DuelStanding::catchUp(const std::vector<DuelRecord>& duels) {
    const auto dateOf = [&](std::size_t place) { return duels[place].date; };
    const std::size_t known = order_.size();
    std::vector<std::size_t> news(duels.size() - known);
    std::iota(news.begin(), news.end(), known);
    std::ranges::stable_sort(news, {}, dateOf);
    if (known > 0 && !news.empty() && dateOf(news.front()) < dateOf(order_.back())) {
        std::vector<std::size_t> all;
        std::ranges::merge(order_, news, std::back_inserter(all), {}, dateOf, dateOf);
        *this = {};
        news = std::move(all);
    }
    for (const std::size_t place : news) {
        order_.push_back(place);
        add(duels[place]);
    }
}

bool DuelStanding::hasPlayed(GameKind game) const {
    return std::ranges::count(kindsPlayed_, game, gameOf) > 0;
}

DuelTally DuelStanding::tallyAgainst(Opponent rival, DuelKind kind) const {
    return tallyAt(byRules_, {rival, kind});
}

DuelTally DuelStanding::tallyAgainst(Opponent rival, GameKind game) const {
    return tallyAt(byGame_, {rival, game});
}

DuelTally DuelStanding::tallyAgainstFriend(const std::string& name) const {
    const auto found = std::ranges::find(friends_, name, &FriendTally::name);
    return found != friends_.end() ? found->tally : DuelTally{};
}

void DuelStanding::add(const DuelRecord& duel) {
    const GameKind game = gameOf(duel.kind);
    kindsPlayed_.insert(duel.kind);
    if (!duel.arena.empty() && duel.result == Result::Win) arenasWon_.insert(duel.arena);
    (game == GameKind::Row ? rowRating_ : versusRating_).add(duel);
    if (!duel.opponent) {
        // A game that is undone and ended again is still one game.
        if (talliedWithFriends_.insert(duel.id).second) latestFriend(duel.friendName).add(duel);
        return;
    }
    byRules_[{*duel.opponent, duel.kind}].add(duel);
    byGame_[{*duel.opponent, game}].add(duel);
}

DuelTally& DuelStanding::latestFriend(const std::string& name) {
    auto found = std::ranges::find(friends_, name, &FriendTally::name);
    if (found == friends_.end()) found = friends_.insert(found, {name, {}});
    std::rotate(friends_.begin(), found, std::next(found));
    return friends_.front().tally;
}

} // namespace gemline
