#include "core/profile/ProfileImport.hpp"

#include "support/Catch.hpp"
#include "support/Codes.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {
namespace {

const FriendGame& keptIn(const Profile& profile, const AnyDuel& game) {
    const FriendGame* kept = profile.friendGame(duelOf(game).id);
    REQUIRE(kept != nullptr);
    return *kept;
}

ProfileImport importBetween(const Profile& from, Profile& into) {
    const ProfileImport added =
        importOf(parseProfile(toDocument(from.copy()()), ""), into.copy()());
    into.import(added);
    return added;
}

} // namespace

TEST_CASE("Games by code are kept beside each other and beside the mode's own", "[codes]") {
    const Scratch folder;
    const RowSession ordinary = playedOn(newSession(against(Opponent::Easy)), 2);
    const AnyDuel unsent = afterTurn(newGameByCode());
    const AnyDuel sent = afterTurn(newGameByCode());
    const AnyDuel received = afterTurn(newGameByCode(DuelKind::Versus));
    {
        Profile profile = profileIn(folder);
        profile.save(toSession(unsent));
        profile.save(ordinary);
        profile.save(FriendGame{sent, Handling::Shared});
        CHECK(deliver(received, profile).isNew);
        CHECK(noticesOf(profile).empty());
    }
    Profile profile = profileIn(folder);
    CHECK(idOf(present(profile.resume(GameKind::Row))) == ordinary.id);
    CHECK(profile.unfinished(GameKind::Grid).empty());
    CHECK(keptIn(profile, unsent).status() == FriendStatus::ToSend);
    CHECK(keptIn(profile, sent).status() == FriendStatus::TheirMove);
    CHECK(profile.friendGames().begin()->status() == FriendStatus::YourMove);
}

TEST_CASE("A game by code that version 1 stored still opens", "[codes]") {
    const Scratch folder;
    folder.write("friend-1.json", bytesOf(fixture("codes/friend-game.json")));
    const Profile profile = profileIn(folder);
    REQUIRE(profile.friendGames().countOpen() == 1);
    CHECK(profile.friendGames().begin()->status() == FriendStatus::TheirMove);
    CHECK(turnCodeOf(profile.friendGames().begin()->game) ==
          trimmed(bytesOf(fixture("codes/turn-first.txt"))));
}

TEST_CASE("A finished game by code stays open until its last code is shared", "[codes]") {
    const Scratch folder;
    const AnyDuel game = afterResigning(afterTurn(newGameByCode()));
    profileIn(folder).save(toSession(game));
    Profile profile = profileIn(folder);
    CHECK(profile.records().holdsGame(duelOf(game).id));
    CHECK(keptIn(profile, game).status() == FriendStatus::ToSend);
    profile.save(FriendGame{game, Handling::Shared});
    profile.save(toSession(game));
    CHECK(profileIn(folder).friendGames().countOpen() == 0);
}

TEST_CASE("Neither a second copy nor an earlier save takes back a move by code", "[codes]") {
    MemoryStorage::Disk disk;
    const AnyDuel fresh = newGameByCode();
    const AnyDuel moved = afterTurn(fresh);
    Profile one = profileOn(disk);
    Profile another = profileOn(disk);
    one.save(toSession(moved));
    another.save(toSession(afterTurn(fresh, 77)));
    CHECK(isSameState(keptIn(another, fresh).game, moved));
    CHECK(isSameState(keptIn(profileOn(disk), fresh).game, moved));

    Session earlier = toSession(fresh);
    CHECK(present(one.begin(earlier)).kind == Notice::Kind::GameMovedOn);
    CHECK(summaryOf(earlier).played == 1);
}

TEST_CASE("A game by code is written again after a transaction has failed", "[codes]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InTransactions);
    settle(profile, disk);
    profile.save(toSession(afterTurn(newGameByCode())));
    settle(profile, disk, std::make_error_code(std::errc::no_space_on_device));
    CHECK_FALSE(profile.isAllWritten());
    profile.refresh();
    settle(profile, disk);
    CHECK(profileOn(disk).friendGames().countOpen() == 1);
}

TEST_CASE("A removed game still knows its codes, and comes back with the friend's move",
          "[codes]") {
    MemoryStorage::Disk disk;
    const AnyDuel game = afterTurn(newGameByCode());
    profileOn(disk).save(FriendGame{game, Handling::Removed});
    Profile profile = profileOn(disk);
    CHECK(present(deliver(game, profile).warning).kind == Notice::Kind::OwnCode);
    CHECK(profile.friendGames().countOpen() == 0);
    deliver(answerTo(game), profile);
    CHECK(keptIn(profile, game).status() == FriendStatus::YourMove);
}

TEST_CASE("An old code does not begin anew a game of which only the result is left", "[codes]") {
    MemoryStorage::Disk disk;
    const AnyDuel oldest = afterTurn(newGameByCode());
    {
        Profile profile = profileOn(disk);
        profile.save(
            FriendGame{afterResigning(atFriends(oldest)), Handling::Shared, Date{20260101}});
        for (int i = 0; i < 30; ++i) profile.save(FriendGame{newGameByCode(), Handling::Removed});
    }
    CHECK(keptIn(profileOn(disk), oldest).status() == FriendStatus::Finished);
    Profile profile = profileOn(disk);
    CHECK(faultOf([&] { deliver(oldest, profile); }) == CodeFault::EndedBefore);
}

TEST_CASE("Games by code travel with a profile, and only forwards", "[codes]") {
    MemoryStorage::Disk homeDisk;
    MemoryStorage::Disk awayDisk;
    Profile home = profileOn(homeDisk);
    Profile away = profileOn(awayDisk);
    const AnyDuel game = afterTurn(newGameByCode());
    home.save(FriendGame{game, Handling::Shared});
    CHECK(importBetween(home, away).newGames == 1);
    CHECK(importBetween(home, away).isEmpty());

    CHECK_FALSE(deliver(answerTo(game), away).warning);
    CHECK(importBetween(home, away).isEmpty());
    CHECK(importBetween(away, home).newGames == 1);
    CHECK(keptIn(profileOn(homeDisk), game).status() == FriendStatus::YourMove);
}

} // namespace gemline::test
