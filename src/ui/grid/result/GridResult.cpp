#include "ui/grid/result/GridResult.hpp"

#include "core/standing/DailyStanding.hpp"
#include "ui/draw/Geometry.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

/// From 0 to 1: how much of its goals a level's player has done.
float shareDone(const GridSession& game) {
    float left = 0;
    const Goals& goals = game.position().rules.goals;
    for (const Goal& goal : goals)
        left += real(game.position().remaining(goal)) /
                real(std::max(game.history.start().position().remaining(goal), 1));
    return std::clamp(1 - left / real(std::max<std::size_t>(goals.size(), 1)), 0.F, 1.F);
}

std::string headlineFor(Ending ending) {
    if (ending == Ending::OutOfMoves) return tr("Out of moves");
    if (ending == Ending::BurntOut) return tr("A fuse ran out");
    if (ending == Ending::TimeUp) return tr("Time is up");
    return ending == Ending::NoMoves ? tr("No moves left") : tr("Game ended");
}

std::string winningHeadline(const GridSession& game) {
    return game.position().stars() == 3 ? tr("Flawless!") : tr("Level won!");
}

std::string standingToBest(Mode mode, std::int64_t score, std::int64_t best) {
    if (best <= 0) return "";
    return score > best ? tr("your best here")
                        : tr("best {score}", {{"score", scoreIn(mode, best)}});
}

GridResult levelResult(const GridSession& game, std::int64_t best) {
    const GridPosition& position = game.position();
    if (!position.progress.hasWon) {
        const std::string way =
            tr("{percent} of the way",
               {{"percent", percentage(static_cast<int>(100 * shareDone(game)))}});
        return {shareDone(game) >= 0.8F && !position.progress.hasBurntOut
                    ? tr("So close!")
                    : headlineFor(game.ending().value_or(Ending::Retired)),
                factsOf({titleOfLevel(game.level), way})};
    }
    const int stars = position.stars();
    const int next = stars == 1 ? position.rules.stars.two : position.rules.stars.three;
    const std::string goal = position.rules.stars.areSet() && stars < 3
                                 ? tr("Next star at {score}", {{"score", next}})
                                 : titleOfLevel(game.level);
    // The medal is for a level that has no stars.
    return {winningHeadline(game),
            factsOf({goal, standingToBest(game.mode, position.progress.score, best)}), true,
            Medal::Gold, "laurel"};
}

GridResult puzzleResult(const GridSession& game) {
    const GridPosition& position = game.position();
    if (game.ending() == Ending::Solved) {
        return {tr("Solved!"),
                trn("Puzzle {number} in {count} move", "Puzzle {number} in {count} moves",
                    position.progress.moves, {{"number", game.puzzle}}),
                true, game.isAssisted() ? Medal::Silver : Medal::Gold, "jigsaw"};
    }
    return {game.ending() == Ending::NoMoves ? tr("Nothing left to match") : tr("Not cleared"),
            trn("{count} gem left on the board", "{count} gems left on the board",
                position.board.gemCount()),
            false, Medal::None, "jigsaw"};
}

std::string standingToPar(std::int64_t lead) {
    // TRANSLATORS: Par is the computer's score on the day's board, which earns gold.
    if (lead == 0) return tr("Level with par");
    return tr(lead > 0 ? msg("{points} ahead of par") : msg("{points} short of par"),
              {{"points", std::abs(lead)}});
}

std::string headlineFor(Medal medal) {
    switch (medal) {
    case Medal::Gold: return tr("Gold medal!");
    case Medal::Silver: return tr("Silver medal!");
    case Medal::Bronze: return tr("Bronze medal!");
    case Medal::None: break;
    }
    return tr("Daily done");
}

GridResult dailyResult(const GridSession& game, const DailyStanding& standing) {
    const std::int64_t score = game.position().progress.score;
    const ScoreRecord* first = standing.attemptOn(game.day().value());
    const Medal medal = medalFor(score, game.par, game.isAssisted());
    GridResult result{headlineFor(medal), standingToPar(score - game.par), medal != Medal::None,
                      medal, "sun"};
    if (medal == Medal::None && game.ending() == Ending::Retired)
        result.headline = tr("Ended early");
    if (first != nullptr && (first->id != game.id || first->score != score)) {
        result.headline = tr("Practice done");
        result.detail = factsOf({result.detail, tr("your first try stands")});
    } else if (game.day() == today() && !standing.isInStreak(today())) {
        result.detail = tr("Play it again to the last move for your streak");
    } else if (const int streak = standing.streak(today()); streak > 0) {
        result.detail = factsOf({result.detail, streakOf(streak)});
    }
    return result;
}

struct Rank {
    int above = 0;
    int others = 0;
};

Rank rankOf(const GridSession& game, const HighScores::Ranking& scores) {
    Rank rank;
    for (const HighScores::Score& score : scores) {
        if (score.id == game.id) continue;
        ++rank.others;
        rank.above += score.points >= game.position().progress.score ? 1 : 0;
    }
    return rank;
}

GridResult highScoreResult(const GridSession& game, const Standing& standing) {
    const std::int64_t score = game.position().progress.score;
    const std::int64_t best = bestOfOthers(game, standing);
    const auto [above, others] = rankOf(game, standing.highScores().of(game.variant()));
    const Ending ending = game.ending().value_or(Ending::Retired);
    const std::string headline =
        ending == Ending::Retired ? tr("Well played") : headlineFor(ending);
    if (score == 0) return {headlineFor(ending), tr("Nothing to record")};
    if (others == 0)
        return {headline, tr("Your first score here. Now beat it!"), true, Medal::Gold, "sunrise"};
    if (above == 0)
        return {tr("New best!"),
                tr("{points} more than before", {{"points", scoreIn(game.mode, score - best)}}),
                true, Medal::Gold, "crown"};
    const std::string rank =
        factsOf({tr("Rank {rank} of {games}", {{"rank", above + 1}, {"games", others + 1}}),
                 standingToBest(game.mode, score, best)});
    if (above > 2) return {headline, rank};
    return {headline, rank, true, above == 1 ? Medal::Silver : Medal::Bronze, "laurel"};
}

/// A game that is played for its score is told by what becomes of that.
GridResult scoreResult(const GridSession& game, const Standing& standing) {
    if (game.recording() == Recording::DailyMedal) return dailyResult(game, standing.daily());
    if (game.recording() != Recording::Nothing) return highScoreResult(game, standing);
    return {tr("Practice done"), factsOf({standingToPar(game.position().progress.score - game.par),
                                          tr("Not recorded")})};
}

GridResult resultWithoutBadges(const GridSession& game, const Standing& standing) {
    switch (game.objective()) {
    case Objective::Goals: return levelResult(game, bestOfOthers(game, standing));
    case Objective::EmptyBoard: return puzzleResult(game);
    case Objective::Score: break;
    }
    return scoreResult(game, standing);
}

} // namespace

GridResult resultOf(const GridSession& game, const Profile& profile) {
    GridResult result = resultWithoutBadges(game, profile.standing());
    result.detail = factsOf({result.detail, assistedMark(game.isAssisted())});
    return result;
}

std::int64_t bestOfOthers(const GridSession& game, const Standing& standing) {
    for (const HighScores::Score& score : standing.highScores().of(game.variant())) {
        if (score.id != game.id && (score.stars > 0 || game.objective() != Objective::Goals))
            return score.points;
    }
    return 0;
}

} // namespace gemline::ui
