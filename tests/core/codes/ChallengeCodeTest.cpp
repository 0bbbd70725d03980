#include "core/codes/ChallengeBody.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/save/format/SavedGame.hpp"

#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/Codes.hpp"
#include "support/Levels.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

std::vector<GridSession> finishedGamesOfEachKind(Seed seed) {
    const auto number = static_cast<int>(seed);
    const GridSetup classic{.height = 4 + number % 13, .colours = 5 + number % 3, .seed = seed};
    return {
        retiredAfter(newSession(classic), 40),
        retiredAfter(newSession(GridSetup{.plain = true, .seed = seed}), 10),
        retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = seed}), 70),
        timedOutAfter(25, seed),
        playedOn(dailyOn(today())),
        playedOn(newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 1 + number % puzzleCount()})),
        playedOn(newLevel(1 + number % journeyLength(), seed)),
        playedOn(sessionOnLevel(parseLevel(easyLevel, "mine.txt"), seed)),
        retiredAfter(sessionOnBoard(gridOf("rrgrb/gbybo/byopg"), {.seed = seed}).session, 3)};
}

std::optional<CodeFault> faultOfSending(const SentChallenge& challenge) {
    CodeWriter writer;
    writeChallenge(writer, challenge);
    return faultOf([&] { openChallenge(findCode(writer.finish(CodeKind::Challenge))); });
}

} // namespace

TEST_CASE("A challenge's code gives the sender's game, and the same gems to play", "[challenge]") {
    for (Seed seed = 1; seed <= 60; seed += 3) {
        for (const GridSession& sent : finishedGamesOfEachKind(seed)) {
            INFO(sent.title() << ", seed " << seed);
            GridSession opened = challengeFrom(sent, "Zoë 星");
            const GridSession& replay = *opened.challenge.value().game;
            REQUIRE(opened.challenge->sender == "Zoë 星");
            REQUIRE(opened.title() == sent.title());
            REQUIRE(opened.level == sent.level);
            REQUIRE(replay.position().progress == sent.position().progress);
            REQUIRE(replay.isOver());

            for (const Swap move : sent.history.moves()) opened.play(move);
            opened.spend(std::chrono::hours(1));
            REQUIRE(opened.isOver());
            REQUIRE(std::is_eq(compareResults(opened, sent)));
            REQUIRE(challengeFrom(opened).history.start() == opened.history.start());
        }
    }
}

TEST_CASE("An answer shows the challenger both results, and challenges anyone else",
          "[challenge]") {
    const GridSession first = retiredAfter(newSession(GridSetup{.seed = 3}), 12);
    const GridSession answer = playedOn(challengeFrom(first, ""), 12, 5);
    const auto openedBy = [&](Profile& profile) {
        OpenedGame game = openGame(findCode(codeOf(answer, "Bob")));
        receiveCode(game, profile);
        return std::get<GridSession>(game.session);
    };
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    CHECK(openedBy(profile).history.played() == 0);
    profile.save(first);
    const GridSession both = openedBy(profile);
    CHECK(both.isOver());
    CHECK(both.position().progress.score == first.position().progress.score);
    CHECK(present(both.challenge).game->position().progress == answer.position().progress);
    profile.save(both);
    CHECK(profile.records().scores.size() == 1);
}

TEST_CASE("A challenge is saved whole, under a mode of its own", "[challenge]") {
    for (GridSession sent : finishedGamesOfEachKind(7)) {
        sent.markAssisted();
        const GridSession playing = playedOn(challengeFrom(sent), 1);
        const std::string text = toSavedGame(playing);
        const auto reopened = std::get<GridSession>(parseSavedGame(text, "game.json"));
        const GridSession& theirs = *reopened.challenge.value().game;
        CHECK(toSavedGame(reopened) == text);
        CHECK(theirs.position().progress == sent.position().progress);
        CHECK(theirs.isAssisted());
        CHECK_FALSE(reopened.isAssisted());
        CHECK(parseSaveLabel(text, "game.json").mode == "challenge");
    }
}

// Later releases must read these. Never regenerate them.
TEST_CASE("The challenges of version 1 keep their meaning", "[challenge]") {
    struct Fixture {
        std::string name;
        std::string title;
        std::int64_t score;
    };
    const std::vector<Fixture> fixtures{
        {"classic", "Classic", 960},         {"timed", "Timed", 2250},
        {"daily", "Daily 2026-12-30", 2190}, {"puzzle", "Puzzle 12", 150},
        {"journey", "Level 44", 6160},       {"own", "Own level", 2200},
        {"answer", "Classic", 630}};
    for (const auto& [name, title, score] : fixtures) {
        INFO(name);
        const GridSession game =
            openChallenge(findCode(bytesOf(fixture("codes/challenge-" + name + ".txt"))));
        CHECK(game.title() == title);
        CHECK(game.challenge.value().sender == "Ana");
        CHECK(game.challenge->game->position().progress.score == score);
    }
}

TEST_CASE("Only a finished game that has moves, and not too many, makes a code", "[challenge]") {
    const GridSession zen = newSession(GridSetup{.mode = Mode::Zen, .seed = 1});
    const auto refusalOf = [](const GridSession& game) {
        return std::get<ChallengeRefusal>(challengeCodeOf(game, ""));
    };
    CHECK(refusalOf(playedOn(zen, 5)) == ChallengeRefusal::Unfinished);
    CHECK(refusalOf(retiredAfter(zen, 0)) == ChallengeRefusal::NoMoves);
    CHECK(codeOf(retiredAfter(zen, 5000)).size() <= longestCode);
    CHECK(refusalOf(retiredAfter(zen, 5300)) == ChallengeRefusal::TooLong);
    CHECK(refusalOf(retiredAfter(zen, 10'001)) == ChallengeRefusal::TooLong);
}

TEST_CASE("A challenge that no game could have made is refused", "[challenge]") {
    SentChallenge challenge = sentChallengeOf(playedOn(dailyOn(today())), "Ana");
    REQUIRE_FALSE(faultOfSending(challenge));
    GridPosition start = challenge.start.position();
    SECTION("a move past the limit") {
        challenge.game.moves.push_back(challenge.game.moves[0]);
    }
    SECTION("a move off the board") {
        challenge.game.moves[0] = swapOf("1 1 up");
    }
    SECTION("rules that contradict each other") {
        start.rules.refill = false;
    }
    SECTION("a board that is not at rest") {
        for (int col = 0; col < 3; ++col) start.board.put(Cell{0, col}, {'r'});
    }
    challenge.start = {start, challenge.start.random()};
    CHECK(faultOfSending(challenge) == CodeFault::Impossible);
}

} // namespace gemline::test
