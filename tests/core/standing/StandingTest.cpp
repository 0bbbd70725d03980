#include "core/save/format/RecordsSave.hpp"
#include "core/standing/Badges.hpp"
#include "core/standing/DailyStanding.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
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

std::vector<std::string> titlesOf(const std::vector<Badge>& some) {
    std::vector<std::string> titles;
    std::ranges::transform(some, std::back_inserter(titles), &Badge::title);
    return titles;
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
    const DailyStanding standing(
        {.scores = {dailyOn({2027'01'01}, 500), dailyOn({2027'01'01}, 2000)}});
    CHECK(standing.medalOn({2027'01'01}) == Medal::Bronze);
    CHECK(standing.shareText({2027'01'01}) ==
          "Gemline Daily 2027-01-01\n🥉 500 points, 50% of par");
}

TEST_CASE("A streak runs over a year's end and is not mended by playing old days") {
    const DailyStanding standing(
        {.scores = {dailyOn({2026'12'28}, 1), dailyOn({2026'12'30}, 1, {2026'12'31}),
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
    CHECK(DailyStanding(records).longestStreak() == 1);
    records.scores.push_back(dailyOn({2027'01'02}, 1));
    CHECK(DailyStanding(records).streak({2027'01'03}) == 2);
}

TEST_CASE("A Daily that is undone and ended better days later stays in its streak") {
    ScoreRecord daily = dailyOn({2026'12'01}, 500);
    daily.assisted = true;
    Records records{.scores = {daily}};
    daily.score = 900;
    daily.date = {2026'12'09};
    records.merge({.scores = {daily}});
    CHECK(DailyStanding(records).medalOn({2026'12'01}) == Medal::Silver);
    CHECK(DailyStanding(records).longestStreak() == 1);
}

TEST_CASE("A best move on few colours counts for the lifetime figures and for no badge") {
    Records records;
    records.scores.push_back(
        {.id = 1, .variant = {.mode = Mode::Zen, .colours = 4}, .date = {1}, .feats = {}});
    records.scores.back().feats.bestMove = 9000;
    CHECK(Statistics(records)[Statistic::BestMoveOnAnyBoard] == 9000);
    CHECK(Statistics(records)[Statistic::BestMove] == 0);
}

TEST_CASE("What the records of 1.0.0 prove is credited") {
    const Records records = parseRecords(bytesOf(fixture("v1/folder/records.json")), "");
    const Statistics statistics(records);
    CHECK(statistics[Statistic::GridGames] == 5);
    CHECK(statistics[Statistic::GemsCleared] == 216);
    CHECK(statistics[Statistic::ClassicScore] == 1240);
    std::vector<Badge> earned;
    std::ranges::copy_if(badges(), std::back_inserter(earned),
                         [&](const Badge& badge) { return badge.isEarned(statistics); });
    CHECK(titlesOf(earned) == std::vector<std::string>{"First Light", "Good Morning", "En Garde"});
    CHECK(missingPars(records) == std::map<Seed, std::int64_t>{{2026'12'24, 4990}});
}

TEST_CASE("Every badge reads and is earned by the game that first proves it") {
    CHECK(badges().size() >= 30);
    CHECK(badges().unknownEntries.empty());
    Records records;
    const GridSession first = retiredAfter(newSession(GridSetup{.seed = 1}), 1);
    const GridSession second = retiredAfter(newSession(GridSetup{.seed = 1}), 1);
    records.enter(first, {1});
    CHECK(titlesOf(badgesEarnedBy(first.id, records)) == std::vector<std::string>{"First Light"});
    records.enter(second, {1});
    CHECK(badgesEarnedBy(second.id, records).empty());
}

TEST_CASE("A puzzle that is solved again earns no badge again") {
    const auto badge = std::ranges::find(badges(), Statistic::Puzzles, &Badge::statistic);
    Records records;
    for (int number = 2; number <= badge->target; ++number) records.puzzles.push_back({number});
    const auto earnedBySolving = [&] {
        const GridSession game = playedOn(newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 1}));
        records.enter(game, {1});
        return titlesOf(badgesEarnedBy(game.id, parseRecords(toDocument(records), "")));
    };
    CHECK(earnedBySolving() == std::vector{badge->title});
    CHECK(earnedBySolving().empty());
}

TEST_CASE("A game's feats reach the statistics once however often it ends") {
    Records records;
    GridSession game = retiredAfter(newSession(GridSetup{.seed = 1}), 60);
    records.enter(game, {1});
    game.undo();
    game = retiredAfter(game, 40);
    records.enter(game, {1});
    const Statistics statistics(parseRecords(toDocument(records), ""));
    const Progress& progress = game.position().progress;
    CHECK(statistics[Statistic::GridGames] == 1);
    CHECK(statistics[Statistic::GemsCleared] == progress.gemsCleared);
    CHECK(progress.feats.made.flame > 0);
    CHECK(statistics[Statistic::Flames] == progress.feats.made.flame);
    CHECK(statistics[Statistic::BestMove] == progress.feats.bestMove);
}

} // namespace gemline::test
