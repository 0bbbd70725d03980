#include "cli/PrintVersus.hpp"

#include "core/grid/text/GridText.hpp"
#include "core/grid/versus/VersusReview.hpp"
#include "core/util/Text.hpp"
#include "words/VersusWords.hpp"

namespace gemline::cli {
namespace {

void printSwapMistakes(const Console& console, const VersusReview& review, Seat seat) {
    constexpr std::size_t most = 3;
    std::vector<std::size_t> moves = mistakesBy(review, seat);
    moves.resize(std::min(moves.size(), most));
    for (const std::size_t move : moves) {
        const SwapVerdict& verdict = review[move];
        console.say("  Move {}: {}. Better: {}", move + 1, toString(verdict.played().swap),
                    toString(verdict.best().swap));
        console.say("    {}", whyBetter(verdict.best(), verdict.played()));
    }
}

} // namespace

void printVersusRules(const Console& console, const VersusSession& game) {
    const VersusRules& rules = game.position().rules;
    console.say("{}, {} a turn, a point for each gem. A move that makes a special is free, at most "
                "{} a turn.",
                counted(rules.rounds, "round"), counted(rules.movesATurn, "move"),
                rules.freeMovesATurn);
    if (game.position().hasTerrainToHit()) console.say("Each hit on terrain is a point too.");
    if (rivalIn(game)) console.say("The computer cannot see the gems to come.");
}

void printVersusTurn(const Console& console, const std::string& mover, const VersusTurn& turn) {
    console.say("{} plays {}: +{}", mover, toString(turn.grid.swap), turn.points);
    for (const Wave& wave : turn.grid.waves) {
        for (const PlacedTile& made : wave.created)
            console.say("Made a {}", nameOf(made.tile.special));
    }
    if (turn.isFree) console.say("Free move!");
    if (turn.grid.shuffled) console.say("That left no move, so the board is shuffled.");
}

void printVersusHint(const Console& console, const VersusPosition& position) {
    const RatedSwap advice = finished(adviceInSteps(position));
    console.say("Hint: {}\n  {}", toString(advice.swap), whyGood(advice));
}

void printVersusReview(const Console& console, const VersusSession& game) {
    const VersusReview review = finished(reviewInSteps(game.history));
    for (const Seat seat : bothSeats) {
        const auto accuracy = accuracyOf(review, seat);
        console.say("{}: {}, {}", game.nameAt(seat),
                    accuracy ? fmt::format("accuracy {}%", *accuracy) : "too little play to rate",
                    counted(std::ssize(mistakesBy(review, seat)), "mistake"));
        printSwapMistakes(console, review, seat);
    }
}

} // namespace gemline::cli
