#include "core/save/format/RecordsSave.hpp"
#include "core/standing/Badges.hpp"
#include "core/standing/DailyStanding.hpp"
#include "words/ShareText.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

ScoreRecord dailyOn(Date day, std::int64_t score, Date played = {}) {
    return {.id = freshGameId(),
            .variant = {.mode = Mode::Daily, .day = static_cast<Seed>(day.number)},
            .score = score,
            .moves = 30,
            .date = played == Date{} ? day : played,
            .par = 1000};
}

DailyStanding dailyOf(const Records& records) {
    return Standing(records).daily();
}

Statistics statisticsOf(const Records& records) {
    return Standing(records).statistics();
}

} // namespace

TEST_CASE("Medals are shares of par") {
    CHECK(medalFor(390, 1000) == Medal::None);
    CHECK(medalFor(400, 1000) == Medal::Bronze);
    CHECK(medalFor(700, 1000) == Medal::Silver);
    CHECK(medalFor(990, 1000) == Medal::Silver);
    CHECK(medalFor(1000, 1000) == Medal::Gold);
    CHECK(medalFor(1000, 1000, true) == Medal::Silver);
    CHECK(medalFor(1000, 0) == Medal::None);
}

TEST_CASE("A day's first finished attempt is the one that counts") {
    const DailyStanding standing =
        dailyOf({.scores = {dailyOn({2027'01'01}, 500), dailyOn({2027'01'01}, 2000)}});
    CHECK(standing.medalOn({2027'01'01}) == Medal::Bronze);
    CHECK(shareText(standing, {2027'01'01}) ==
          "Gemline Daily 2027-01-01\n🥉 500 points, 50% of par");
}

TEST_CASE("A streak runs over a year's end and is not mended by playing old days") {
    const DailyStanding standing =
        dailyOf({.scores = {dailyOn({2026'12'28}, 1), dailyOn({2026'12'30}, 1, {2026'12'31}),
                            dailyOn({2026'12'31}, 1), dailyOn({2027'01'01}, 1),
                            dailyOn({2026'12'29}, 1000, {2027'01'01})}});
    CHECK(standing.streak({2027'01'01}) == 3);
    CHECK(standing.streak({2027'01'02}) == 3);
    CHECK(standing.streak({2027'01'03}) == 0);
    CHECK(standing.longestStreak() == 3);
    CHECK(standing.medalOn({2026'12'29}) == Medal::Gold);
}

TEST_CASE("A Daily played ahead of its date joins the streak only if played again on the day") {
    constexpr Date first{2027'01'01};
    Records records{.scores = {dailyOn(first, 1), dailyOn({2027'01'02}, 1, first),
                               dailyOn({2027'01'03}, 1, first)}};
    CHECK(dailyOf(records).longestStreak() == 1);
    records.scores.push_back(dailyOn({2027'01'02}, 1));
    CHECK(dailyOf(records).streak({2027'01'03}) == 2);
}

TEST_CASE("A Daily that is undone and ended better days later stays in its streak") {
    ScoreRecord daily = dailyOn({2026'12'01}, 500);
    daily.assisted = true;
    Records records{.scores = {daily}};
    daily.score = 900;
    daily.date = {2026'12'09};
    records.merge({.scores = {daily}});
    CHECK(dailyOf(records).medalOn({2026'12'01}) == Medal::Silver);
    CHECK(dailyOf(records).longestStreak() == 1);
}

TEST_CASE("A best move on few colours counts for the lifetime figures and for no badge") {
    Records records;
    records.scores.push_back(
        {.id = 1, .variant = {.mode = Mode::Zen, .colours = 4}, .date = {1}, .feats = {}});
    records.scores.back().feats.bestMove = 9000;
    CHECK(statisticsOf(records)[Statistic::BestMoveOnAnyBoard] == 9000);
    CHECK(statisticsOf(records)[Statistic::BestMove] == 0);
}

TEST_CASE("What the records of 1.0.0 prove is credited") {
    const Records records = parseRecords(bytesOf(fixture("v1/folder/records.json")), "");
    const Statistics statistics = statisticsOf(records);
    CHECK(statistics[Statistic::GridGames] == 5);
    CHECK(statistics[Statistic::GemsCleared] == 216);
    CHECK(statistics[Statistic::ClassicScore] == 1240);
    CHECK(badgesIn(records) == std::vector<std::string>{"First Light", "Good Morning", "En Garde"});
    CHECK(dailyOf(records).daysLackingPar() == std::set<Date>{{2026'12'24}});
}

TEST_CASE("Every badge reads and is earned by the game that first proves it") {
    CHECK(badges().size() >= 30);
    CHECK(badges().unknownEntries.empty());
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    const auto earnedByFinishing = [&] {
        const GridSession game = playedOn(sessionOn("rrgr", {.refill = false}));
        profile.save(game);
        return titlesOf(profile.badgesEarnedBy(game.id));
    };
    CHECK(earnedByFinishing() == std::vector<std::string>{"First Light"});
    CHECK(earnedByFinishing().empty());
}

TEST_CASE("A puzzle that is solved again earns no badge again") {
    const auto badge = std::ranges::find(badges(), Statistic::Puzzles, &Badge::statistic);
    const Scratch scratch;
    for (int number = 2; number <= badge->target; ++number)
        profileIn(scratch).record({.puzzles = {{number}}});
    const auto earnedBySolving = [&] {
        const GridSession game = playedOn(newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 1}));
        Profile profile = profileIn(scratch);
        profile.save(game);
        return titlesOf(profile.badgesEarnedBy(game.id));
    };
    CHECK(earnedBySolving() == std::vector{badge->title});
    CHECK(earnedBySolving().empty());
}

TEST_CASE("Streaks come out as a count of days would in whatever order the days come") {
    constexpr Date first{2027'02'20};
    Random random(3);
    std::set<Date> days;
    DailyStanding standing;
    const auto countBack = [&](Date day) {
        int count = 0;
        while (days.contains(day.plusDays(-count))) ++count;
        return count;
    };
    int longest = 0;
    for (int game = 0; game < 80; ++game) {
        const Date played = first.plusDays(random.below(40));
        days.insert(played);
        standing.add(dailyOn(played, 1));
        for (Date day = first; day < first.plusDays(42); day = day.plusDays(1)) {
            REQUIRE(standing.streak(day) == std::max(countBack(day), countBack(day.plusDays(-1))));
            longest = std::max(longest, countBack(day));
        }
        REQUIRE(standing.longestStreak() == longest);
    }
}

TEST_CASE("A better ending takes back nothing that the one before it earned") {
    ScoreRecord game{
        .id = 1, .variant = {Mode::Zen}, .score = 10, .moves = 200, .date = {}, .assisted = true};
    game.feats.made.nova = 1;
    Records records{.scores = {game}};
    const std::vector<std::string> before = badgesIn(records);
    records.merge({.scores = {{.id = 1,
                               .variant = {Mode::Zen},
                               .score = 20,
                               .moves = 9,
                               .date = {},
                               .assisted = true,
                               .gaveUp = true}}});
    CHECK(records.scores.at(0).score == 20);
    CHECK(before.size() == 3);
    CHECK(badgesIn(records) == before);
}

TEST_CASE("A game's feats reach the statistics once however often it ends") {
    Records records;
    GridSession game = retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), 60);
    enter(records, game, {1});
    game.undo();
    game = retiredAfter(game, 40);
    enter(records, game, {1});
    const Statistics statistics = statisticsOf(parseRecords(toDocument(records), ""));
    const Progress& progress = game.position().progress;
    CHECK(statistics[Statistic::GridGames] == 1);
    CHECK(statistics[Statistic::GemsCleared] == progress.gemsCleared);
    CHECK(progress.feats.made.flame > 0);
    CHECK(statistics[Statistic::Flames] == progress.feats.made.flame);
    CHECK(statistics[Statistic::BestMove] == progress.feats.bestMove);
}

} // namespace gemline::test
