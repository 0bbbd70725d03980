#include "core/codes/ChallengeCode.hpp"
#include "core/grid/session/GeneratedLevels.hpp"
#include "core/save/GameRecords.hpp"
#include "core/standing/Standing.hpp"

#include "core/save/format/RecordsSave.hpp"
#include "core/storage/FolderStorage.hpp"
#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/Levels.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

/// It stands for a generated level, which would take far longer to make.
GridSession wonUnderName(Mode mode, const std::string& name) {
    Level level = parseLevel(easyLevel, "");
    level.card = {name, "The Vault", "desert", ""};
    return playedOn(sessionOnGenerated(level, {.mode = mode}));
}

} // namespace

TEST_CASE("The Expedition keeps its stars and its furthest level apart from the Journey's") {
    Records records;
    for (const char* name : {"expedition-1", "expedition-250"})
        enter(records, wonUnderName(Mode::Expedition, name));
    const Standing standing(parseRecords(toDocument(records), ""));
    CHECK(standing.expedition().furthest() == 250);
    CHECK(standing.expedition().next() == 251);
    CHECK(standing.expedition().stars() == 2);
    CHECK(standing.journey().levelsWon() == 0);
}

TEST_CASE("Either the day's board or its level keeps the streak") {
    const Date day{2026'03'02};
    Records records;
    enter(records, wonUnderName(Mode::DailyLevel, "day-20260301"), day.plusDays(-1));
    enter(records, playedOn(dailyOn(day)), day);
    enter(records, wonUnderName(Mode::DailyLevel, "day-20260303"), day.plusDays(1));
    enter(records, wonUnderName(Mode::DailyLevel, "day-20260228"), day); // Too late for that day's.
    const DailyStanding daily(records);
    CHECK(daily.streak(day.plusDays(1)) == 3);
    CHECK(daily.starsOn(day.plusDays(1)) == 1);
    CHECK(daily.starsOn(day) == 0);
    CHECK(daily.attemptOn(day.plusDays(1)) == nullptr);
}

TEST_CASE("A challenge on a generated level carries its card") {
    const GridSession game = wonUnderName(Mode::Expedition, "expedition-7");
    const GridSession opened =
        openChallenge(findCode(std::get<std::string>(challengeCodeOf(game, ""))));
    CHECK(opened.level == game.level);
    CHECK(opened.recording() == Recording::Nothing);
}

TEST_CASE("A try of one's own level displaces no game of the Journey") {
    const Scratch folder;
    {
        Profile profile(std::make_unique<FolderStorage>(folder.path()));
        profile.save(playedOn(newLevel(3), 1));
        profile.save(playedOn(sessionOnLevel(journeyLevel(5), 1), 1));
        profile.save(playedOn(newSession(GridSetup{.seed = 1}), 1));
    }
    Profile profile(std::make_unique<FolderStorage>(folder.path()));
    CHECK(summaryOf(profile.resume(GameKind::Grid, "journey").value()).level == 3);
    CHECK(std::get<GridSession>(profile.resume(GameKind::Grid, ownLevelModeName).value()).ownBoard);
}

} // namespace gemline::test
