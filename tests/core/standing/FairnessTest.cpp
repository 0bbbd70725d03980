#include "core/standing/CostOfHelp.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {
namespace {

constexpr Date theDay{2027'01'05};

/// With a par that any play reaches, and that takes no time to work out.
GridSession daily() {
    const GridSetup setup{.mode = Mode::Zen, .seed = static_cast<Seed>(theDay.number)};
    const GridGame deal = newSession(setup).history.start();
    return {
        {.id = freshGameId(), .mode = Mode::Daily, .seed = *setup.seed, .par = 900},
        History(GridGame({rulesFor({.mode = Mode::Daily}), deal.position().board}, deal.random()))};
}

GridSession ownLevel(const std::string& text, const char* name = "level1.txt") {
    return sessionOnLevel(parseLevel(text, name), 1);
}

std::string prisms(int side) {
    std::string rows;
    for (int cell = 1; cell <= side * side; ++cell) rows += cell % side == 0 ? "@\n" : "@ ";
    return rows;
}

} // namespace

TEST_CASE("Help on a day's board stays known however the game is begun again") {
    const Scratch scratch;
    const GridSession fresh = daily();
    GridSession helped = fresh;
    Session again = fresh;
    SECTION("a hint, and then the save of move 0") {
        helped.positionForHint();
    }
    SECTION("an undo, and then a new game") {
        helped = playedOn(helped, 1);
        helped.undo();
        again = daily();
    }
    SECTION("a hint in Zen on the day's seed") {
        helped = newSession(GridSetup{.mode = Mode::Zen, .seed = fresh.seed});
        helped.positionForHint();
    }
    profileIn(scratch).save(helped);

    Profile profile = profileIn(scratch);
    profile.save(playedOn(std::get<GridSession>(again)));
    CHECK(profile.standing().daily().medalOn(theDay) == Medal::Silver);
    CHECK(profile.begin(again));
    CHECK(isAssisted(again));
}

TEST_CASE("Help stays known in every kind of game and touches no other") {
    const auto newGame = GENERATE(
        as<std::function<Session(int)>>{},
        [](int which) { return newSession(GridSetup{.seed = which}); },
        [](int which) { return newLevel(which); },
        [](int which) { return newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 20 + which}); },
        [](int which) {
            return newSession(RowSetup{.players = against(Opponent::Easy).players, .seed = which});
        });
    Session helped = newGame(1);
    std::visit([](auto& game) { game.positionForHint(); }, helped);
    Records records;
    enter(records, helped);
    CHECK(knowsOfHelp(records, newGame(1)));
    CHECK_FALSE(knowsOfHelp(records, newGame(2)));
}

TEST_CASE("Without help a Daily earns its gold") {
    Records records;
    enter(records, playedOn(daily()), theDay);
    CHECK(Standing(records).daily().medalOn(theDay) == Medal::Gold);
    CHECK(Standing(records).daily().streak(theDay) == 1);
}

TEST_CASE("A Daily on a seed that is no date is not recorded") {
    GridSession game = daily();
    game.seed = 5;
    CHECK(game.title() == "Practice");
    CHECK(recordsOf(playedOn(game), theDay, {}) == Records{});
}

TEST_CASE("Playing on from a review adds nothing to the records even after a save") {
    const RowSession game = playedOn(newSession(against(Opponent::Easy)));
    Records records;
    enter(records, game);
    for (Seed seed = 1; seed < 9; ++seed)
        enter(records, parseSavedGame(toSavedGame(playedOn(playOnFrom(game, 4), 99, seed)), ""));
    CHECK(records.duels.size() == 1);
}

TEST_CASE("A board of one's own earns only the Workshop's badge, but one that 1.1.0 gave stays") {
    const GridSession game =
        playedOn(ownLevel("moves: 1\ngoal: score 10\ncolours: 7\n" + prisms(16)));
    Records records;
    enter(records, game);
    CHECK(game.position().progress.feats.bestMove > 2000);
    CHECK(badgesIn(records) == std::vector<std::string>{"Artisan"});
    records.scores.at(0).earnsBadges = ScoreRecord{}.earnsBadges;
    CHECK(badgesIn(records).size() > 1);
}

TEST_CASE("Giving up finishes nothing") {
    Records records;
    RowSession duel = playedOn(newSession(against(Opponent::Easy)), 2);
    duel.resign();
    enter(records, duel);
    for (const GridSession& game : {newLevel(30), daily(), newSession(GridSetup{.seed = 1}),
                                    newSession(GridSetup{.mode = Mode::Zen, .seed = 1})})
        enter(records, retiredAfter(game, 1), theDay);
    CHECK(records.scores.size() == 4);
    CHECK(badgesIn(records).empty());
    CHECK(Standing(records).daily().streak(theDay) == 0);
    CHECK(Standing(records).duels().tallyAgainst(Opponent::Easy, GameKind::Row).losses == 1);

    SECTION("but a second try at the Daily keeps the streak") {
        enter(records, playedOn(daily()), theDay);
        CHECK(Standing(records).daily().streak(theDay) == 1);
        CHECK(Standing(records).daily().attemptOn(theDay)->moves == 1);
    }
    SECTION("but Zen has no other end") {
        enter(records, retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = 2}), 20));
        CHECK(Standing(records).statistics()[Statistic::GridGames] == 1);
    }
    SECTION("but a duel can be taken up again") {
        duel.undo();
        enter(records, playedOn(duel));
        CHECK(Standing(records).statistics()[Statistic::Duels] == 1);
    }
}

TEST_CASE("An own level is known by its content") {
    const std::string text(easyLevel);
    const Variant variant = ownLevel(text).variant();
    CHECK(ownLevel("title: Renamed\n" + text, "other.txt").variant() == variant);
    CHECK(ownLevel(edited(text, "moves: 3", "moves: 4")).variant() != variant);
    CHECK(ownLevel(edited(text, "score 30", "score 40")).variant() != variant);
    CHECK(ownLevel(edited(text, "....", "..~.")).variant() != variant);
    CHECK(std::get<GridSession>(parseSavedGame(toSavedGame(anotherLike(ownLevel(text))), ""))
              .variant() == variant);
}

TEST_CASE("Help has a cost only where a prize hangs on it") {
    const auto costs = [](const Session& game, HelpKind help, const Records& records = {}) {
        return costOfHelp(game, help, records, Standing(records)).has_value();
    };
    using enum HelpKind;
    CHECK((costs(daily(), Hint) && costs(daily(), Undo)));
    Records played;
    enter(played, playedOn(daily()), theDay);
    CHECK_FALSE(costs(daily(), Hint, played));

    const GridSession puzzle = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 20});
    CHECK_FALSE(costs(newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 5}), Hint));
    CHECK((costs(puzzle, Hint) && !costs(puzzle, Undo)));
    CHECK_FALSE(costs(puzzle, Hint, {.puzzles = {{20}}}));

    const RowSession duel = newSession(against(Opponent::Easy));
    CHECK((costs(playedOn(duel, 10), Hint) && !costs(duel, Hint)));
    const Records won{.duels = {{.result = Result::Win}}};
    CHECK_FALSE(costs(duel, Hint, won));
    CHECK(std::holds_alternative<RatedWin>(
        present(costOfHelp(playedOn(duel, 10), Hint, won, Standing(won)))));

    const GridSession timed = newSession(GridSetup{.mode = Mode::Timed, .seed = 1});
    CHECK((costs(playedOn(timed, 60), Hint) && !costs(timed, Hint)));
    CHECK_FALSE(costs(newLevel(1), Hint));
}

TEST_CASE("A hint is asked about after an undo in a puzzle and on the day's gems in Zen") {
    GridSession puzzle = playedOn(newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 30}), 1);
    puzzle.undo();
    Records records;
    enter(records, puzzle);
    CHECK(costOfHelp(puzzle, HelpKind::Hint, records, {}));
    puzzle.positionForHint();
    enter(records, puzzle);
    CHECK_FALSE(costOfHelp(puzzle, HelpKind::Hint, records, {}));

    GridSetup zen{.mode = Mode::Zen, .seed = daily().seed};
    CHECK(costOfHelp(newSession(zen), HelpKind::Hint, {}, {}));
    zen.colours = 5;
    CHECK_FALSE(costOfHelp(newSession(zen), HelpKind::Hint, {}, {}));
}

TEST_CASE("A Daily cannot be rehearsed but it can be resumed") {
    const Scratch scratch;
    const GridSession start = daily();
    Profile profile = profileIn(scratch);
    profile.save(playedOn(start, 29));
    Session again = GENERATE(true, false) ? start : daily();
    CHECK(profile.begin(again));
    CHECK(isAssisted(again));
    Session resumed = present(profile.resume(GameKind::Grid));
    CHECK_FALSE(profile.begin(resumed));
}

TEST_CASE("Help in an unfinished game of 1.1.0 is known") {
    const Scratch scratch;
    const std::string text = bytesOf(fixture("v2/grid-classic.json"));
    scratch.write("grid.json", text);
    GridSession start = std::get<GridSession>(parseSavedGame(text, ""));
    start.id = 1;
    CHECK(profileIn(scratch).unfinished(GameKind::Grid).size() == 1);
    CHECK(knowsOfHelp(profileIn(scratch).records(), start));
}

TEST_CASE("Two grid files of one size do not share a best score") {
    const auto variantOf = [](std::string_view picture) {
        const GridSession game = sessionOnBoard(gridOf(picture), {.seed = 1}).session;
        return std::get<GridSession>(parseSavedGame(toSavedGame(game), "")).variant();
    };
    CHECK(variantOf("rrgr/gbyb") == variantOf("rrgr/gbyb"));
    CHECK(variantOf("rrgr/gbyb") != variantOf("rrgr/ybyb"));
}

} // namespace gemline::test
