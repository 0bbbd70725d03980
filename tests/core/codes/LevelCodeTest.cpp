#include "core/codes/LevelCode.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/levels/KeptLevelText.hpp"

#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/Codes.hpp"
#include "support/KeptLevels.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {
namespace {

constexpr std::size_t promisedLevelCodeLength = 400;

KeptLevel busyLevel() {
    return {.level = parseLevel(bytesOf(fixture("codes/level-busy.shown")), {})};
}

/// Random moves, on the first seed on which they win just as the moves run out.
KeptLevel wonOnTheLastMove(KeptLevel kept) {
    for (Seed seed = 1; !kept.authorsGame; ++seed) {
        const GridSession game = playedOn(sessionOn(kept, seed));
        if (game.position().progress.moves == kept.level.rules.moveLimit)
            kept.authorsGame = authorsGameIn(game);
    }
    return kept;
}

void checkThatItTravels(const KeptLevel& sent) {
    const std::string code = levelCodeOf(sent);
    const KeptLevel opened = openLevelCode(findCode(code));
    CHECK(code.size() < promisedLevelCodeLength);
    CHECK(toLevelFile(opened.level) == toLevelFile(sent.level));
    CHECK(opened.authorsGame == sent.authorsGame);
    CHECK(opened.isFriends);
}

} // namespace

TEST_CASE("A busy 9x9 level and a game of 30 moves take under 400 characters", "[levels]") {
    KeptLevel kept = wonOnTheLastMove(busyLevel());
    REQUIRE(present(kept.authorsGame).moves.size() == 30);
    checkThatItTravels(kept);
    kept.level.card.title = "氷の洞窟と眠れる宝石たちの長い長い冬の夜";
    kept.level.card.author = "山田はなこ";
    checkThatItTravels(kept);
}

TEST_CASE("Every level of the Journey takes under 400 characters", "[levels]") {
    for (const Level& level : journey()) {
        INFO(level.card.name);
        checkThatItTravels({.level = level});
    }
}

// Later releases must read this. Never regenerate it.
TEST_CASE("The level's code of version 1 keeps its meaning", "[levels]") {
    const KeptLevel opened = openLevelCode(findCode(bytesOf(fixture("codes/level-busy.txt"))));
    CHECK(toLevelFile(opened.level) == toLevelFile(busyLevel().level));
    CHECK(authorsScore(opened) == 12510);
}

TEST_CASE("Only a level that plays, with a game that wins it, is sent or opened", "[levels]") {
    KeptLevel kept = wonByAuthor(easyKeptLevel());
    Code code = findCode(levelCodeOf(kept));
    // The highest digits are the game's last move.
    int refused = 0;
    for (const char letter : codeLetters) {
        code.body.at(code.body.size() - 2) = letter;
        std::optional<std::int64_t> score;
        const auto fault = faultOf([&] { score = authorsScore(openLevelCode(code)); });
        CHECK(score.has_value() != fault.has_value());
        refused += fault == CodeFault::Impossible ? 1 : 0;
    }
    CHECK(refused > 0);

    kept.authorsGame.value().moves.clear();
    CHECK_FALSE(openLevelCode(findCode(levelCodeOf(kept))).authorsGame);
    kept.level.rules.goals = {};
    CHECK_THROWS_AS(levelCodeOf(kept), FileError);
}

TEST_CASE("A level's code is kept as it is received, beside a level of its name", "[levels]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    profile.addLevel(easyKeptLevel("busy"));
    for (int time = 0; time < 2; ++time) {
        OpenedGame game = openGame(findCode(levelCodeOf(busyLevel())));
        receiveCode(game, profile);
        CHECK(present(game.level).id == "busy-2");
        CHECK(std::get<GridSession>(game.session).level.name == "busy-2");
        CHECK(profile.levels().size() == 2);
    }
}

// Later releases must read this. Never regenerate it.
TEST_CASE("The later kind of challenge keeps its meaning", "[challenge]") {
    const GridSession game = openChallenge(findCode(bytesOf(fixture("codes/challenge-later.txt"))));
    CHECK(game.level.author == "Alexandra Marlow");
    CHECK(game.position().rules.coloursInPlay().letters() == "rgbpw");
    CHECK(present(game.challenge).game->position().progress.score == 29600);
}

TEST_CASE("A challenge takes the later kind only for what the first cannot hold", "[challenge]") {
    const auto kindAfterTravelling = [](const Level& level) {
        const GridSession sent = playedOn(sessionOnLevel(level, 1));
        const GridSession opened = challengeFrom(sent);
        CHECK(opened.level == sent.level);
        CHECK(opened.history.start() == sent.history.start());
        return findCode(codeOf(sent)).kind;
    };
    Level level = easyKeptLevel().level;
    CHECK(kindAfterTravelling(level) == CodeKind::Challenge);
    SECTION("an author") {
        level.card.author = "Zoë";
    }
    SECTION("named colours") {
        level.rules.colourOrder = colourOrderStartingWith("wpoyb");
    }
    SECTION("new cells") {
        level = busyLevel().level;
        level.card.author.clear();
    }
    CHECK(kindAfterTravelling(level) == CodeKind::LaterChallenge);
}

} // namespace gemline::test
