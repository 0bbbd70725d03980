#include "core/grid/Puzzles.hpp"
#include "core/save/Records.hpp"
#include "core/save/Settings.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Scratch.hpp"

// What players stored must open in every later release. Never regenerate these files.
namespace gemline::test {
namespace {

template <class Kind>
Kind openedFixture(std::string_view name) {
    return std::get<Kind>(std::get<Session>(readGameFile(fixture(name))));
}

} // namespace

TEST_CASE("Version 1 saves of Gem Row open whole") {
    auto arcade = openedFixture<RowSession>("v1/row-arcade.json");
    CHECK(arcade.players == PerSeat<Player>{{Player{"Zoë", {}}, Player{"", Opponent::Greedy}}});
    CHECK(arcade.position().scores == PerSeat<int>{{1090, 660}});
    CHECK(arcade.position().hand.toString() == "BLUE 20");
    CHECK(arcade.assisted);
    arcade.redo();
    CHECK(arcade.history.played() == 24);

    const auto runs = openedFixture<RowSession>("v1/row-runs.json");
    CHECK(runs.verdict() == "Easy wins");
    CHECK(runs.position().scores == PerSeat<int>{{0, 195}});
}

TEST_CASE("Version 1 saves of Gem Grid open whole") {
    const auto classic = openedFixture<GridSession>("v1/grid-classic.json");
    CHECK(classic.position().progress.score == 85'090);
    CHECK(classic.history.played() == 118);
    CHECK(classic.history.moves().size() == 120);

    const auto zen = openedFixture<GridSession>("v1/grid-zen.json");
    CHECK(pictureOf(zen.position().board) == "o+rpwo/ygrpr/gpgoo/gbbyr");
    CHECK(zen.ending() == Ending::Retired);

    const auto puzzle = openedFixture<GridSession>("v1/grid-puzzle.json");
    CHECK(puzzle.title() == "Puzzle 20");
    CHECK(puzzle.ending() == Ending::Solved);
}

TEST_CASE("Version 1 saves of Timed and Daily open whole") {
    const auto timed = openedFixture<GridSession>("v1/grid-timed.json");
    CHECK(timed.position().progress.score == 150);
    CHECK(timed.timeLeft() == std::chrono::seconds(60 + timed.position().progress.secondsEarned) -
                                  std::chrono::milliseconds(4631));

    const auto daily = openedFixture<GridSession>("v1/grid-daily.json");
    CHECK(daily.title() == "Daily 2026-12-24");
    CHECK(daily.position().progress.score == 1100);
    CHECK(daily.par == 4990);
    CHECK(daily.ending() == Ending::OutOfMoves);
}

TEST_CASE("Each puzzle number keeps its board and its moves") {
    std::istringstream book(bytesOf(fixture("v1/puzzles.txt")));
    int number = 0;
    int moves = 0;
    for (std::string picture; book >> number >> moves >> picture;) {
        CHECK(pictureOf(puzzle(number).board) == picture);
        CHECK(puzzle(number).rules.moveLimit == moves);
    }
    CHECK(number == 48);
}

TEST_CASE("Seeds play the games that they played in 1.0.0") {
    const auto totalOf = [](Mode mode, int colours, bool specials) {
        std::int64_t total = 0;
        for (int round = 0; round < 10; ++round) {
            const GridSetup setup{.mode = mode,
                                  .height = 5 + round,
                                  .width = 14 - round,
                                  .colours = colours,
                                  .specials = specials,
                                  .seed = static_cast<Seed>(round)};
            total += playedOn(newSession(setup), 60).position().progress.score;
        }
        return total;
    };
    CHECK(totalOf(Mode::Classic, 4, true) == 4'904'040);
    CHECK(totalOf(Mode::Classic, 7, true) == 105'890);
    CHECK(totalOf(Mode::Classic, 7, false) == 77'150);
    CHECK(totalOf(Mode::Zen, 4, false) == 195'680);
    CHECK(totalOf(Mode::Timed, 7, true) == 44'880);
    CHECK(
        pictureOf(
            sessionOnBoard(gridOf("rrrr/gxbx/ygbr/xxxx"), {.seed = 1}).session.position().board) ==
        "bygy/rbrg/grbr/ygbr");
}

TEST_CASE("Version 1 records and settings open whole") {
    const Records records{
        {{9702263476893546149U, RuleSet::Runs, Opponent::Easy, Result::Loss, false}},
        {{17374234875920756015U, Mode::Zen, "4x5, 7 colours", 3830, 60, {2026'12'25}, false}},
        {{20, false}}};
    CHECK(parseRecords(bytesOf(fixture("v1/records.json")), "") == records);
    CHECK(parseSettings(bytesOf(fixture("v1/settings.json")), "") ==
          Settings{40, true, Pace::Fast, true, false, {1024, 720}});
}

} // namespace gemline::test
