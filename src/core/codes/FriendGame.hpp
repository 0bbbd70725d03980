#pragma once

#include "core/save/format/SavedGame.hpp"
#include "core/system/Date.hpp"

#include <cstdint>
#include <optional>
#include <vector>

// The games that are played by code, as a profile keeps them.
namespace gemline {

/// What has been done with a game's latest state. It only ever goes forwards.
enum class Handling : std::uint8_t { Unsent, Shared, Removed };

constexpr auto namesOf(Handling /*tag*/) {
    using enum Handling;
    return std::to_array<Named<Handling>>(
        {{Unsent, "unsent"}, {Shared, "shared"}, {Removed, "removed"}});
}

/// The most pressing first.
enum class FriendStatus : std::uint8_t { YourMove, ToSend, TheirMove, Finished, Removed };

FriendStatus statusOf(const Duel& game, Handling handling);

/// One that is finished or removed is kept for a while, so that its codes are still known.
struct FriendGame {
    AnyDuel game;
    Handling handling = Handling::Unsent;
    Date lastPlayed = today();

    [[nodiscard]] const Duel& duel() const { return duelOf(game); }
    [[nodiscard]] FriendStatus status() const { return statusOf(duel(), handling); }
    /// Whether anything is left for either player to do.
    [[nodiscard]] bool isOpen() const { return status() < FriendStatus::Finished; }
};

/// One for each id, by their status, and then the last played first.
class FriendGames {
public:
    [[nodiscard]] auto begin() const { return games_.begin(); }
    [[nodiscard]] auto end() const { return games_.end(); }
    [[nodiscard]] bool empty() const { return games_.empty(); }
    [[nodiscard]] int countOpen() const;
    /// Null if there is none.
    [[nodiscard]] const FriendGame* find(GameId id) const;

    /// A state of a game stays unless the newcomer overtakes() it, so no game ever goes back.
    void merge(const FriendGame& newcomer);
    void merge(const FriendGames& newcomers);

private:
    std::vector<FriendGame> games_;
};

/// Empty unless the player here has a distant friend in it.
std::optional<AnyDuel> gameByCodeIn(const Session& session);

// Of a game by code.
Player& ownPlayerIn(AnyDuel& game);
Player& friendIn(AnyDuel& game);

/// Whether it is the kept state or has come from it or, if the two have parted, is the one that
/// the friend has answered.
bool overtakes(const AnyDuel& newcomer, const AnyDuel& kept);

/// Whether the same player has the same moves in both, whatever the names.
bool isSameState(const AnyDuel& one, const AnyDuel& another);

} // namespace gemline
