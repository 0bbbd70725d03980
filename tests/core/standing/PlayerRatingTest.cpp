#include "core/profile/ImportedRecords.hpp"
#include "core/save/format/RecordsSave.hpp"
#include "core/standing/RivalRatings.hpp"

#include "support/Catch.hpp"
#include "support/Duels.hpp"
#include "support/Profiles.hpp"

#include <cmath>

namespace gemline::test {
namespace {

PlayerRating ratingIn(const Records& records, GameKind game = GameKind::Row) {
    return Standing(records).duels().rating(game);
}

RowSession againstMagda(Seed seed = 1) {
    return rowAgainst(rival(Opponent::Greedy), seed);
}

RowSession hintedAfter(int moves) {
    RowSession game = playedOn(againstMagda(), moves);
    game.positionForHint();
    return std::get<RowSession>(parseSavedGame(toSavedGame(game), ""));
}

} // namespace

TEST_CASE("Each game has a rating of its own, from games against rivals", "[rating]") {
    Records records;
    const RowSession won = wonBy(Seat::One, againstMagda());
    enter(records, won);
    enter(records, wonBy(Seat::One, rowAgainst(friendNamed("Ann"), 2)));
    enter(records, wonBy(Seat::Two, versusAgainst(rival(Opponent::Easy), 1)));
    CHECK(ratingIn(records).games() == 1);
    CHECK(ratingIn(records).now().value > PlayerRating::ofNewcomer.value);
    CHECK(present(ratingIn(records).changeIn(won)).after == ratingIn(records).now());
    CHECK(ratingIn(records, GameKind::Grid).now().value < PlayerRating::ofNewcomer.value);
}

TEST_CASE("Early help makes a game unrated, and late help is no escape from a loss", "[rating]") {
    const int moves = GENERATE(2, 20);
    const Seat winner = GENERATE(Seat::One, Seat::Two);
    Records records;
    enter(records, wonBy(winner, hintedAfter(moves)));
    CHECK(ratingIn(records).games() == (moves == 20 && winner == Seat::Two ? 1 : 0));
    CHECK(ratingIn(records).now().value <= PlayerRating::ofNewcomer.value);
}

TEST_CASE("An early save is no escape from a loss", "[rating]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    const RowSession early = playedOn(againstMagda(), 2);
    profile.save(playedOn(early, 14));
    Session reopened = early;
    profile.begin(reopened);
    std::get<RowSession>(reopened).resign();
    profile.save(reopened);
    CHECK(ratingIn(profile.records()).games() == 1);
}

TEST_CASE("A game with a friend that is ended twice is tallied once", "[rating]") {
    Records records;
    const RowSession game = rowAgainst(friendNamed("Ann"), 1);
    enter(records, wonBy(Seat::Two, game));
    enter(records, wonBy(Seat::One, game));
    REQUIRE(records.duels.size() == 2);
    CHECK(Standing(records).duels().tallyAgainstFriend("Ann").games() == 1);
}

TEST_CASE("A loss stands, though it is undone and the game won", "[rating]") {
    const RowSession game = GENERATE(true, false) ? hintedAfter(20) : againstMagda();
    Records records;
    enter(records, wonBy(Seat::Two, game));
    const GlickoRating afterLoss = ratingIn(records).now();
    const RowSession won = wonBy(Seat::One, game);
    enter(records, won);
    const PlayerRating rating = ratingIn(parseRecords(toDocument(records), ""));
    CHECK((rating.games() == 1 && rating.now() == afterLoss));
    CHECK_FALSE(rating.changeIn(won));
}

TEST_CASE("Only the first game on a seed is rated, whoever it was against", "[rating]") {
    Records records;
    enter(records, playedOn(rowAgainst(friendNamed("Ann"), 7, RuleSet::Runs)));
    CHECK(ratingIn(records).stakeIn(againstMagda(7)) == RatingStake::KnownDeal);
    CHECK(ratingIn(records).stakeIn(againstMagda(8)) == RatingStake::Rated);
    enter(records, wonBy(Seat::One, againstMagda(7)));
    CHECK(ratingIn(records).games() == 0);
}

TEST_CASE("The rating goes by the dates, in whichever direction profiles are joined", "[rating]") {
    std::array<Records, 2> profiles;
    for (std::size_t day = 1; day <= 6; ++day) {
        enter(profiles.at(day % 2), wonBy(day < 4 ? Seat::One : Seat::Two, againstMagda(day)),
              {static_cast<int>(day)});
    }
    Standing growing(profiles[0]);
    growing.catchUp(unitedRecords(profiles[1], profiles[0]));
    const PlayerRating joined = ratingIn(unitedRecords(profiles[0], profiles[1]));
    CHECK(joined.games() == 6);
    CHECK(growing.duels().rating(GameKind::Row).curve() == joined.curve());
}

TEST_CASE("A player who wins half of the games comes to the rival's rating", "[rating]") {
    for (const DuelKind kind : allOf<DuelKind>()) {
        for (const Opponent opponent : allOf<Opponent>()) {
            PlayerRating rating;
            for (GameId game = 1; game <= 100; ++game)
                rating.add({game, kind, opponent, game % 2 == 0 ? Result::Win : Result::Loss});
            CHECK(std::abs(rating.now().value - ratingOf(opponent, kind).value) < 25);
            CHECK(rating.now().doubt() < 140);
            CHECK(rivalNearest(rating.now().value, kind) == opponent);
        }
        CHECK(rivalNearest(PlayerRating::ofNewcomer.value, kind) == Opponent::Easy);
    }
}

} // namespace gemline::test
