#include "core/save/format/SavedGame.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

template <class Kind>
void checkSurvivesSaving(const Kind& session) {
    const std::string text = toSavedGame(session);
    const Session loaded = parseSavedGame(text, "game.json");
    const auto& history = std::get<Kind>(loaded).history;
    REQUIRE(history.after(history.played()) == session.history.after(session.history.played()));
    REQUIRE(history.moves() == session.history.moves());
    REQUIRE(toSavedGame(loaded) == text);
}

/// What must hold for every game: copies, undo, redo and saves all agree with plain play.
template <class Kind>
void checkRandomPlay(Kind session) {
    Random random(7);
    std::vector games{session.history.start()};
    while (!session.isOver() && games.size() < 140) {
        const auto move = randomMove(session.position(), random);
        auto copy = games.back();
        copy.playUnrecorded(move);
        session.history.play(move);
        REQUIRE(session.position() == copy.position());
        games.push_back(copy);
    }
    checkSurvivesSaving(session);
    for (std::size_t move = games.size() - 1; move-- > 0;) {
        session.history.undo();
        REQUIRE(session.position() == games[move].position());
    }
    checkSurvivesSaving(session);
    while (session.history.canRedo()) session.history.redo();
    CHECK(session.position() == games.back().position());
}

} // namespace

TEST_CASE("Copies and undo and saves agree in every rule set") {
    for (const RuleSet rules : allOf<RuleSet>())
        checkRandomPlay(newSession(against(Opponent::Easy, rules)));
}

TEST_CASE("Copies and undo and saves agree in every mode") {
    for (const Mode mode : allOf<Mode>()) {
        checkRandomPlay(newSession(GridSetup{.mode = mode, .seed = 2026'01'03, .puzzle = 30}));
    }
    checkRandomPlay(newSession(GridSetup{.plain = true, .seed = 3}));
    checkRandomPlay(newSession(GridSetup{.mode = Mode::Zen, .height = 4, .width = 5, .seed = 3}));
}

TEST_CASE("Copies and undo and saves agree in Versus") {
    checkRandomPlay(newSession(VersusSetup{.seed = 3}));
}

TEST_CASE("Undo cannot reroll luck") {
    GridSession game = playedOn(newSession(GridSetup{.seed = 1}), 5);
    const GridPosition first = game.position();
    const Swap move = game.history.moves().back();
    game.undo();
    game.history.play(move);
    CHECK(game.position() == first);
}

TEST_CASE("A new move after a long undo forgets the old future") {
    GridSession branched = playedOn(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), 200);
    branched.history.goTo(60);
    branched = playedOn(branched, 100, 2);
    CHECK_FALSE(branched.canRedo());
    CHECK(branched.history.moves().size() == 160);
    CHECK(branched.history.after(160).position() == branched.position());
    CHECK_THROWS_AS(branched.history.after(161), std::out_of_range);
}

TEST_CASE("An illegal move throws and changes nothing") {
    RowGame game = newRowGame({}, Random(1));
    const RowGame before = game;
    CHECK_THROWS_AS(game.play({Seat::One, 1}), std::invalid_argument);
    CHECK_THROWS_AS(game.play({Seat::Two, -1}), std::invalid_argument);
    CHECK(game == before);
}

} // namespace gemline::test
