#include "cli/ChallengeLines.hpp"

#include "core/grid/session/Challenge.hpp"
#include "core/standing/SeenGems.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

namespace gemline::cli {
namespace {

std::string challengerIn(const GridSession& game) {
    const std::string& sender = game.challenge.value().sender;
    return sender.empty() ? "Your friend" : sender;
}

std::string resultLineOf(const GridSession& game) {
    const GridPosition& position = game.position();
    std::string line = fmt::format("{} in {}", counted(position.progress.score, "point"),
                                   counted(position.progress.moves, "move"));
    if (game.objective() == Objective::EmptyBoard)
        line += fmt::format(", {} left", counted(position.board.gemCount(), "gem"));
    if (game.objective() == Objective::Goals)
        line += position.progress.hasWon ? ", level won" : ", level not won";
    return line + (game.isAssisted() ? ", assisted" : "");
}

} // namespace

void introduceChallenge(const Console& console, const GridSession& game, const Profile& profile) {
    const Challenge& challenge = game.challenge.value();
    console.say("A challenge from {}: the same board and gems. It does not count for your records.",
                challenge.sender.empty() ? "a friend" : challenge.sender);
    if (profile.records().holdsGame(challenge.game->id)) console.say("This challenge is your own.");
    if (playingCostsDailyGold(game, profile.records(), profile.standing()))
        console.say("These are the gems of a Daily that you have not finished. After a move here "
                    "it earns silver at most, so you may want to quit and play it first.");
}

void printChallenge(const Console& console, const GridSession& game) {
    const GridSession& theirs = *game.challenge.value().game;
    if (!game.isOver()) return console.say("To beat: {}", resultLineOf(theirs));
    console.say("You: {}\n{}: {}", resultLineOf(game), challengerIn(game), resultLineOf(theirs));
    const auto outcome = compareResults(game, theirs);
    const std::string verdict = std::is_gt(outcome) ? "You win" : challengerIn(game) + " wins";
    console.say("{}. Type share to send your own game back.",
                std::is_eq(outcome) ? "A tie" : verdict);
}

} // namespace gemline::cli
