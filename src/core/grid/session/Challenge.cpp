#include "core/grid/session/Challenge.hpp"

#include "core/grid/text/GridText.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

SentGame sentBy(std::string sender, const GridSession& game) {
    std::vector<Swap> moves = game.history.moves();
    moves.resize(game.history.played());
    return {std::move(sender), game.id, std::move(moves), game.isAssisted(),
            game.ending() == Ending::TimeUp};
}

History<GridPosition> historyOf(const SentChallenge& sent) {
    History history(sent.start);
    for (const Swap move : sent.game.moves) {
        if (!history.position().isLegal(move))
            throw std::invalid_argument(
                fmt::format("The challenger's move {} is not legal", history.played() + 1));
        history.playUnrecorded(move);
    }
    return history;
}

GameId idOfAnswerTo(const SentGame& sent) {
    std::string text = std::to_string(sent.id);
    for (const Swap move : sent.moves) text += '/' + toString(move);
    return fingerprintOf(text);
}

std::pair<int, std::int64_t> rankOfResult(const GridSession& game) {
    const Progress& progress = game.position().progress;
    if (game.objective() != Objective::EmptyBoard) return {progress.hasWon ? 1 : 0, progress.score};
    const int gemsLeft = game.position().board.gemCount();
    return {-gemsLeft, gemsLeft == 0 ? -progress.moves : 0};
}

} // namespace

SentGame sentGameOf(const Challenge& challenge) {
    return sentBy(challenge.sender, *challenge.game);
}

SentChallenge sentChallengeOf(const GridSession& finished, std::string sender) {
    GridPosition start = finished.history.start().position();
    if (finished.ending() == Ending::Retired && start.rules.moveLimit == 0 && !finished.isTimed())
        start.rules.moveLimit = finished.position().progress.moves;
    return {{.mode = finished.mode,
             .seed = finished.seed,
             .plain = finished.plain,
             .ownBoard = finished.ownBoard,
             .puzzle = finished.puzzle,
             .level = finished.level},
            {std::move(start), finished.history.start().random()},
            sentBy(std::move(sender), finished),
            finished.challenge ? std::optional(sentGameOf(*finished.challenge)) : std::nullopt};
}

Challenge replayChallenge(const SentChallenge& sent) {
    const TimeLimit& limit = sent.start.position().rules.time;
    const std::chrono::seconds timePlayed(
        sent.game.ranOutOfTime ? limit.startSeconds + limit.bonusLimitPerGame : 0);
    GridSession game(sent.details, historyOf(sent), {timePlayed, sent.game.isAssisted});
    game.id = sent.game.id;
    game.retire();
    return {sent.game.sender, std::make_shared<const GridSession>(std::move(game))};
}

GridSession sessionAgainst(const SentChallenge& sent) {
    GridSession answer(sent.details, History(sent.start));
    answer.id = idOfAnswerTo(sent.game);
    Challenge challenge = replayChallenge(sent);
    if (sent.answered) {
        challenge.answered = std::make_shared<const Challenge>(
            replayChallenge({sent.details, sent.start, *sent.answered}));
    }
    answer.challenge = std::move(challenge);
    return answer;
}

std::optional<GridSession> comparisonOf(const GridSession& challenge) {
    if (!challenge.challenge || !challenge.challenge->answered) return std::nullopt;
    GridSession own = *challenge.challenge->answered->game;
    own.id = challenge.id;
    own.challenge = challenge.challenge;
    return own;
}

std::strong_ordering compareResults(const GridSession& one, const GridSession& other) {
    return rankOfResult(one) <=> rankOfResult(other);
}

} // namespace gemline
