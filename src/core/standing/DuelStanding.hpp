#pragma once

#include "core/standing/PlayerRating.hpp"

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gemline {

/// The player's results against one opponent.
struct DuelTally {
    int wins = 0;
    int losses = 0;
    int ties = 0;
    int assistedWins = 0; ///< Among the wins.

    [[nodiscard]] int games() const { return wins + losses + ties; }
    void add(const DuelRecord& duel);
};

struct FriendTally {
    std::string name; ///< May be empty.
    DuelTally tally;
};

/// What the finished duels add up to: their order, the tallies and the ratings.
class DuelStanding {
public:
    /// Takes in what has been added since the last call.
    void catchUp(const std::vector<DuelRecord>& duels);

    /// Their places in the records, the earliest first. Those with no date come before all others.
    [[nodiscard]] const std::vector<std::size_t>& inOrder() const { return order_; }
    [[nodiscard]] bool hasPlayed(DuelKind kind) const { return kindsPlayed_.contains(kind); }
    [[nodiscard]] bool hasPlayed(GameKind game) const;
    [[nodiscard]] const PlayerRating& rating(GameKind game) const {
        return game == GameKind::Row ? rowRating_ : versusRating_;
    }
    [[nodiscard]] DuelTally tallyAgainst(Opponent rival, DuelKind kind) const;
    /// Under all of this game's rules.
    [[nodiscard]] DuelTally tallyAgainst(Opponent rival, GameKind game) const;
    [[nodiscard]] const std::set<std::string>& arenasWon() const { return arenasWon_; }
    /// In both games; the last played first.
    [[nodiscard]] const std::vector<FriendTally>& friends() const { return friends_; }
    /// Empty if they have never played.
    [[nodiscard]] DuelTally tallyAgainstFriend(const std::string& name) const;

private:
    void add(const DuelRecord& duel);
    DuelTally& latestFriend(const std::string& name);

    std::vector<std::size_t> order_;
    std::set<DuelKind> kindsPlayed_;
    std::set<std::string> arenasWon_;
    std::set<GameId> talliedWithFriends_;
    PlayerRating rowRating_;
    PlayerRating versusRating_;
    std::map<std::pair<Opponent, DuelKind>, DuelTally> byRules_;
    std::map<std::pair<Opponent, GameKind>, DuelTally> byGame_;
    std::vector<FriendTally> friends_;
};

} // namespace gemline
