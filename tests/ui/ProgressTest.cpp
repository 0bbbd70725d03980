#include "support/Catch.hpp"
#include "support/Duels.hpp"
#include "support/Tester.hpp"

#include <cmath>

namespace gemline::test {
namespace {

const PlayerRating& rowRatingOf(Tester& tester) {
    return tester.profile().standing().duels().rating(GameKind::Row);
}

void showResultOf(Tester& tester, const AnyDuel& game) {
    tester.profile().save(toSession(game));
    tester.app().goFromTitle(ui::to::DuelResult{game, [] {}});
    tester.wait(3);
}

void openHistory(Tester& tester) {
    tester.app().goFromTitle(ui::to::Records{});
    tester.clickEach({"tab.duels", "duels.history"});
}

} // namespace

TEST_CASE("Leaving a rated game asks, and to give it up is a loss", "[progress]") {
    const RowSession game = playedOn(rowAgainst(rival(Opponent::Easy), 1), 2);
    Tester tester(game);
    tester.profile().save(game);
    tester.press(ctrl(Key::N));
    CHECK(tester.sees("A rated game is waiting"));
    tester.app().noteTaught("row");
    tester.click("play");
    CHECK(tester.sees("It counts as a loss"));
    SECTION("kept") {
        tester.click("continue");
        CHECK(tester.sees("Your turn"));
        CHECK(tester.savedRow().id == game.id);
        CHECK(tester.profile().records().duels.empty());
    }
    SECTION("given up") {
        tester.click("accept");
        tester.press(Key::Enter);
        CHECK(tester.savedRow().id != game.id);
        CHECK(rowRatingOf(tester).now().value < PlayerRating::ofNewcomer.value);
        CHECK(profileIn(tester.data()).records().duels.at(0).gaveUp);
    }
}

TEST_CASE("A game that is not rated is left without a question", "[progress]") {
    RowSession game = playedOn(rowAgainst(rival(Opponent::Easy), 1), 2);
    game.positionForHint();
    Tester tester;
    tester.app().noteTaught("row");
    tester.profile().save(game);
    tester.clickEach({"row.choose", "play"});
    CHECK(tester.has("table"));
    CHECK(tester.profile().records().duels.empty());
}

TEST_CASE("The results show the rating's change, or why there is none", "[progress]") {
    Tester tester;
    showResultOf(tester, wonBy(Seat::One, rowAgainst(rival(Opponent::Greedy), 1)));
    const std::int64_t rating = std::lround(rowRatingOf(tester).now().value);
    CHECK(tester.sees("Rating " + grouped(rating) + ' ' + withSign(rating - 1000)));
    showResultOf(tester, wonBy(Seat::One, rowAgainst(rival(Opponent::Greedy), 1)));
    CHECK(tester.sees("Not rated, since you had seen these gems"));
    tester.click("choose");
    CHECK(tester.sees("Aurum Suits you"));
}

TEST_CASE("A match is chosen, played on and won", "[progress]") {
    Tester tester;
    tester.app().noteTaught("row");
    tester.click("row.choose");
    const ui::Rect stepper = tester.placeOf("match");
    tester.click(stepper.at(0.9F, 0.5F));
    tester.click("play");
    tester.press(Key::Enter);
    REQUIRE(tester.savedRow().match.format == MatchFormat::FirstTo2);
    showResultOf(tester, wonBy(Seat::One, tester.savedRow()));
    CHECK_THAT(tester.screen(), says("First to 2: 1 – 0") && says("Next game"));
    tester.click("rematch");
    tester.waitUntil([&] { return tester.savedRow().earlierGames.games() == 1; });
    showResultOf(tester, wonBy(Seat::One, tester.savedRow()));
    CHECK(tester.sees("You win the match!"));
    CHECK(tester.countOf("emblem_trophy.png") == 1);
}

TEST_CASE("A game of Versus goes on the record with its accuracy", "[progress]") {
    Tester tester;
    showResultOf(tester, playedOn(versusAgainst(friendNamed("Ann"), 1)));
    tester.waitUntil([&] { return tester.has("accuracy.1"); });
    const std::string accuracy =
        "Accuracy " + percentage(tester.profile().records().duels.at(0).accuracy);
    CHECK(tester.sees(accuracy));
    openHistory(tester);
    CHECK_THAT(tester.screen(), says("Ann Today · Versus") && says(accuracy));
}

TEST_CASE("The history opens a review, and playing on leads back to it", "[progress]") {
    Tester tester;
    tester.profile().record({.duels = {{.id = 1}}});
    const RowSession game = playedOn(rowAgainst(rival(Opponent::Sharp), 1));
    tester.profile().save(game);
    openHistory(tester);
    CHECK_THAT(tester.screen(), says("Vex Today") && says("Pip Classic Lost"));
    CHECK_FALSE(tester.has("duel.2"));
    tester.click("duel.1");
    tester.waitUntil([&] { return tester.has("playOn") && tester.control("playOn").enabled; });

    showResultOf(tester, playedOn(playOnFrom(game, 4)));
    tester.click("backToReview");
    tester.waitUntil(
        [&] { return tester.sees("Move 5 of " + grouped(std::ssize(game.history.moves()))); });
    CHECK(tester.profile().records().duels.size() == 2);
}

TEST_CASE("A long history is shown a page at a time", "[progress]") {
    Records records;
    for (GameId id = 1; id <= 45; ++id) records.duels.push_back({.id = id});
    Tester tester;
    tester.profile().record(records);
    openHistory(tester);
    CHECK(tester.sees("1 to 20 of 45"));
    tester.click(tester.placeOf("history").at(0.02F, 0.5F));
    CHECK(tester.sees("41 to 45 of 45"));
}

TEST_CASE("A friend by link is not remembered as the one to play", "[progress]") {
    Tester tester;
    tester.app().noteTaught("row");
    tester.clickEach({"row.choose", "rival.link"});
    CHECK_FALSE(tester.has("match"));
    tester.click("play");
    CHECK(tester.has("table"));
    CHECK(tester.profile().settings().row == Settings{}.row);
}

TEST_CASE("A newcomer to Versus is taught it first", "[progress]") {
    Tester tester;
    tester.app().go(ui::to::NewVersusGame{});
    CHECK(tester.sees("No rival can see the gems to come"));
    tester.clickEach({"rival.sharp", "play"});
    CHECK(tester.has("skip"));
    CHECK(tester.profile().settings().versusRival == Opponent::Sharp);
}

} // namespace gemline::test
