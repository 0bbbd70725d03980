#include "core/grid/search/Hint.hpp"
#include "core/profile/Profile.hpp"
#include "core/standing/SeenGems.hpp"

#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/Levels.hpp"
#include "support/MemoryStorage.hpp"

namespace gemline::test {
namespace {

struct Challenged {
    MemoryStorage::Disk disk;
    Profile profile{std::make_unique<MemoryStorage>(disk)};

    bool beginsAssisted(Session game) {
        profile.begin(game);
        return isAssisted(game);
    }
    [[nodiscard]] bool wouldLoseGoldBy(const GridSession& challenge) const {
        return playingCostsDailyGold(challenge, profile.records(), profile.standing());
    }
};

GridSession withTheSendersMoves(GridSession game) {
    for (const Swap move : game.challenge.value().game->history.moves()) game.play(move);
    return game;
}

GridSession solvedPuzzle(int number) {
    GridSession game = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = number});
    while (!game.isOver()) game.play(present(hintFor(game.position())));
    return game;
}

} // namespace

TEST_CASE("A challenge earns no medal, star, puzzle or high score", "[challenge]") {
    Challenged player;
    for (const GridSession& sent :
         {playedOn(dailyOn(today())), wonLevel(12), solvedPuzzle(8),
          retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = 2}), 30)}) {
        const GridSession answer = withTheSendersMoves(challengeFrom(sent));
        REQUIRE(answer.isOver());
        player.profile.save(answer);
        CHECK(anotherLike(answer).recording() == Recording::Nothing);
    }
    CHECK(player.profile.records().results() == 0);
}

TEST_CASE("A game that its player ended gives the friend as many moves", "[challenge]") {
    const GridSession zen = newSession(GridSetup{.mode = Mode::Zen, .seed = 2});
    CHECK(challengeFrom(retiredAfter(zen, 17)).position().rules.moveLimit == 17);
    CHECK(challengeFrom(retiredAfter(dailyOn(today()), 17)).position().rules.moveLimit == 30);
    CHECK(challengeFrom(timedOutAfter(17, 2)).position().rules.moveLimit == 0);
}

TEST_CASE("A challenge is no free rehearsal for the Daily, or for itself", "[challenge]") {
    Challenged player;
    const GridSession challenge = challengeFrom(playedOn(dailyOn(today())));
    player.profile.save(challenge);
    CHECK(player.wouldLoseGoldBy(challenge));
    CHECK_FALSE(player.beginsAssisted(dailyOn(today())));

    const GridSession begun = playedOn(challenge, 1);
    player.profile.save(begun);
    CHECK_FALSE(player.beginsAssisted(begun));
    CHECK(player.beginsAssisted(dailyOn(today())));
    CHECK(player.beginsAssisted(challenge));
    CHECK_FALSE(player.wouldLoseGoldBy(challenge));
}

TEST_CASE("A challenge on a Daily that has been played costs nothing", "[challenge]") {
    Challenged player;
    const GridSession own = playedOn(dailyOn(today()));
    player.profile.save(own);
    const GridSession challenge = challengeFrom(own);
    CHECK_FALSE(player.wouldLoseGoldBy(challenge));
    player.profile.save(withTheSendersMoves(challenge));
    CHECK(player.profile.standing().daily().medalOn(today()) == Medal::Gold);
}

TEST_CASE("To watch a puzzle solved is a hint, but to try it is not", "[challenge]") {
    Challenged player;
    const GridSession challenge = challengeFrom(solvedPuzzle(8));
    const GridSession own = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 8});
    player.profile.save(playedOn(challenge));
    CHECK_FALSE(player.beginsAssisted(own));
    CHECK(costOfWatching(challenge, player.profile.records(), player.profile.standing()));
    player.profile.record(recordOfSeeing(*challenge.challenge.value().game));
    CHECK(player.beginsAssisted(own));
}

TEST_CASE("A challenge waits beside the player's own game of that mode", "[challenge]") {
    Challenged player;
    const GridSession zen = newSession(GridSetup{.mode = Mode::Zen, .seed = 2});
    const GridSession challenge = playedOn(challengeFrom(retiredAfter(zen, 9)), 2);
    player.profile.save(challenge);
    player.profile.save(playedOn(zen, 4));
    Profile later(std::make_unique<MemoryStorage>(player.disk));
    CHECK(idOf(present(later.resume(GameKind::Grid, challengeModeName))) == challenge.id);
    CHECK(idOf(present(later.resume(GameKind::Grid, "zen"))) == zen.id);
}

TEST_CASE("A win comes before points, and a solution before fewer moves", "[challenge]") {
    const GridSession solved = solvedPuzzle(8);
    CHECK(std::is_gt(compareResults(solved, retiredAfter(anotherLike(solved), 1))));
    GridRules rules{.specials = true, .refill = false, .moveLimit = 1};
    rules.goals.add({Goal::Colour{'r'}, 3});
    GridSession won = sessionOn("rrgropwy/gbybwopw/byopgwbo/opwgbbob", rules, Mode::Journey);
    GridSession lost = won;
    won.play(swapOf("1 4 left"));
    lost.play(swapOf("3 7 down"));
    REQUIRE(lost.position().progress.score > won.position().progress.score);
    CHECK(std::is_gt(compareResults(won, lost)));
}

} // namespace gemline::test
