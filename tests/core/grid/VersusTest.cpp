#include "core/duel/Arena.hpp"
#include "core/grid/versus/VersusReview.hpp"

#include "support/Catch.hpp"
#include "support/Duels.hpp"

namespace gemline::test {
namespace {

/// With no refill, so that no new gem can add to a move.
VersusGame versusOnPicture(std::string_view picture) {
    const GridRules rules{.specials = true, .refill = false};
    return {versusOn({rules, boardOf(picture)}, {}, Seat::One), Random(1)};
}

/// Its top row holds four separate moves of four gems each.
constexpr std::string_view fourFours = "rrgrobbybprrgrobbyb/pwrwpwpbwopwrwpwpbw";

VersusSession playedBy(PerSeat<Opponent> players, Seed seed) {
    VersusSession game = newSession(VersusSetup{.seed = seed});
    while (!game.isOver()) game.play(chooseMove(players[game.position().mover], game.position()));
    return game;
}

double versusScoreOf(Opponent challenger, Opponent defender, int deals) {
    return runContest({challenger, defender, VersusRules{}, deals, 11}, 2, [](int /*done*/) {})
        .score;
}

} // namespace

TEST_CASE("Versus is dealt on 7x7 in six colours, with no rich first move", "[versus]") {
    for (Seed seed = 1; seed <= 50; ++seed) {
        const VersusPosition start = newSession(VersusSetup{.seed = seed}).position();
        CHECK(start.grid.board.size() == BoardSize{7, 7});
        CHECK(start.grid.rules.colours == 6);
        CHECK(start.scores == PerSeat<int>{{0, 0}});
        CHECK(sureGainOf(start, greediestMove(start)).gems <= 4);
    }
}

TEST_CASE("A move that makes a special is free, at most twice a turn", "[versus]") {
    VersusGame game = versusOnPicture(fourFours);
    CHECK(game.play(swapOf("1 3 down")).isFree);
    CHECK(game.play(swapOf("1 8 down")).isFree);
    CHECK(game.position().movesLeft() == 2);
    CHECK_FALSE(game.play(swapOf("1 13 down")).isFree);
    const VersusTurn last = game.play(swapOf("1 18 down"));
    CHECK(last.endsTurn);
    CHECK(last.mover == Seat::One);
    CHECK(game.position().mover == Seat::Two);
    CHECK(game.position().scores == PerSeat<int>{{16, 0}});
    CHECK(game.position().grid.board.specialCount() == 4);
}

TEST_CASE("Each player pays for ten moves, and gets a point for each gem", "[versus]") {
    for (Seed seed = 1; seed <= 30; ++seed) {
        VersusSession game = newSession(VersusSetup{.seed = seed});
        Random random(seed);
        PerSeat<int> paid{};
        PerSeat<int> gems{};
        while (!game.isOver()) {
            const VersusTurn turn = game.play(randomMove(game.position(), random));
            paid[turn.mover] += turn.isFree ? 0 : 1;
            for (const Wave& wave : turn.grid.waves)
                gems[turn.mover] += static_cast<int>(wave.cleared.size());
        }
        CHECK(paid == PerSeat<int>{{10, 10}});
        CHECK(game.position().scores == gems);
        CHECK(game.position().round() == 5);
        CHECK(game.position().legalMoves().empty());
    }
}

TEST_CASE("What a move surely does is done whatever gems fall", "[versus]") {
    const VersusSession game = playedBy({{Opponent::Greedy, Opponent::Sharp}}, 5);
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        const VersusPosition position = game.history.after(move).position();
        for (const Swap swap : position.legalMoves()) {
            const SureGain sure = sureGainOf(position, swap);
            const VersusTurn turn = VersusGame(position, Random(move + 1)).play(swap);
            REQUIRE(turn.points >= sure.gems);
            REQUIRE((turn.isFree || !sure.isFree));
        }
    }
}

TEST_CASE("Undo in Versus steps over the whole of the rival's turn", "[versus]") {
    VersusSession game = versusAgainst(rival(Opponent::Greedy), 2);
    std::size_t lastOwn = 0;
    while (game.position().turnsPlayed < 2) {
        if (game.isHumanHereToMove()) lastOwn = game.history.played();
        game.play(greediestMove(game.position()));
    }
    const VersusPosition reached = game.position();
    game.undo();
    CHECK(game.history.played() == lastOwn);
    CHECK(game.isAssisted());
    game.redo();
    CHECK(game.position() == reached);
}

TEST_CASE("Each rival beats the one below at Versus", "[versus][slow]") {
    CHECK(versusScoreOf(Opponent::Greedy, Opponent::Easy, 200) >= 0.6);
    CHECK(versusScoreOf(Opponent::Sharp, Opponent::Greedy, 200) >= 0.6);
    CHECK(versusScoreOf(Opponent::Expert, Opponent::Sharp, 75) >= 0.6);
    CHECK(versusScoreOf(Opponent::Expert, Opponent::Greedy, 50) >= 0.8);
}

TEST_CASE("To move first at Versus is no advantage", "[versus][slow]") {
    const Opponent both = GENERATE(Opponent::Easy, Opponent::Greedy);
    const double share =
        runContest({both, both, VersusRules{}, 4000, 11}, 2, [](int /*done*/) {}).starterScore;
    CHECK(share >= 0.48);
    CHECK(share <= 0.52);
}

TEST_CASE("Even random moves beat Pip at Versus", "[versus]") {
    int wins = 0;
    for (Seed seed = 1; seed <= 200; ++seed) {
        VersusSession game = versusAgainst(rival(Opponent::Easy), seed);
        Random random(seed);
        while (!game.isOver())
            game.play(game.computerToMove() ? chooseMove(Opponent::Easy, game.position())
                                            : randomMove(game.position(), random));
        wins += game.winner() == Seat::One ? 1 : 0;
    }
    CHECK(wins > 120);
}

TEST_CASE("The review of Versus ranks every move, and agrees with the hint", "[versus]") {
    const VersusSession game = playedOn(newSession(VersusSetup{.seed = 9}), 6);
    const VersusReview review = finished(reviewInSteps(game.history));
    REQUIRE(review.size() == 6);
    for (std::size_t move = 0; move < review.size(); ++move) {
        const VersusPosition before = game.history.after(move).position();
        const SwapVerdict& verdict = review[move];
        CHECK(std::ssize(verdict.ranking) == before.legalMoves().size());
        CHECK(std::ranges::is_sorted(verdict.ranking, std::greater{}, &RatedSwap::net));
        CHECK(verdict.played().swap == game.history.moves()[move]);
        CHECK(verdict.mover == before.mover);
        CHECK(verdict.leadAfter == game.history.after(move + 1).position().leadOf(Seat::One));
        CHECK(verdict.best().net() == finished(adviceInSteps(before)).net());
    }
    CHECK_FALSE(accuracyOf(review, Seat::One));
}

TEST_CASE("Accuracy at Versus keeps the rivals in order", "[versus][slow]") {
    std::vector<int> totals;
    for (const Opponent player : allOf<Opponent>()) {
        int total = 0;
        for (Seed seed = 1; seed <= 5; ++seed) {
            const auto review = finished(reviewInSteps(playedBy({{player, player}}, seed).history));
            for (const Seat seat : bothSeats) total += present(accuracyOf(review, seat));
        }
        totals.push_back(total / 10);
    }
    CAPTURE(totals);
    CHECK(std::ranges::is_sorted(totals));
    CHECK(totals.front() <= 60);
    CHECK(totals.back() >= 85);
}

} // namespace gemline::test
