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
