#include "ui/grid/result/GridResult.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/standing/DailyStanding.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/TextLayout.hpp"

#include <fmt/format.h>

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

std::string winningHeadline(const GridSession& game) {
    if (const int level = game.journeyNumber(); level > 0 && endsAWorld(level))
        return level == journeyLength() ? "Journey complete!" : "World complete!";
    return game.position().stars() == 3 ? "Flawless!" : "Level won!";
}

GridResult levelResult(const GridSession& game, std::int64_t best) {
    const GridPosition& position = game.position();
    if (!position.progress.hasWon) {
        const std::string headline(shareDone(game) >= 0.8F
                                       ? "So close!"
                                       : headlineOf(game.ending().value_or(Ending::Retired)));
        return {headline, fmt::format("{} · {}% of the way", game.level.title,
                                      static_cast<int>(100 * shareDone(game)))};
    }
    const int stars = position.stars();
    const int next = stars == 1 ? position.rules.stars.two : position.rules.stars.three;
    std::string detail = position.rules.stars.areSet() && stars < 3
                             ? fmt::format("Next star at {}", grouped(next))
                             : game.level.title;
    if (best > 0)
        detail += position.progress.score > best ? " · your best here" : " · best " + grouped(best);
    return {winningHeadline(game), detail, true, Medal::Gold, "laurel"}; // Where it has no stars.
}

GridResult puzzleResult(const GridSession& game) {
    const GridPosition& position = game.position();
    if (game.ending() == Ending::Solved) {
        return {"Solved!",
                fmt::format("{} in {}", game.title(), counted(position.progress.moves, "move")),
                true, game.isAssisted() ? Medal::Silver : Medal::Gold, "jigsaw"};
    }
    return {game.ending() == Ending::NoMoves ? "Nothing left to match" : "Not cleared",
            counted(position.board.gemCount(), "gem") + " left on the board", false, Medal::None,
            "jigsaw"};
}

std::string standingToPar(std::int64_t lead) {
    if (lead == 0) return "Level with par";
    return lead > 0 ? grouped(lead) + " ahead of par" : grouped(-lead) + " short of par";
}

GridResult dailyResult(const GridSession& game, const DailyStanding& standing) {
    const std::int64_t score = game.position().progress.score;
    const ScoreRecord* first = standing.attemptOn(game.day().value());
    const Medal medal = medalFor(score, game.par, game.isAssisted());
    GridResult result{medal == Medal::None ? "Daily done" : capitalised(nameOf(medal)) + " medal!",
                      standingToPar(score - game.par), medal != Medal::None, medal, "sun"};
    if (medal == Medal::None && game.ending() == Ending::Retired) result.headline = "Ended early";
    if (first != nullptr && (first->id != game.id || first->score != score)) {
        result.headline = "Practice done";
        result.detail += " · your first try stands";
    } else if (game.day() == today() && !standing.isInStreak(today())) {
        result.detail = "Play it again to the last move for your streak";
    } else if (const int streak = standing.streak(today()); streak > 0) {
        result.detail += fmt::format(" · {} in a row", counted(streak, "day"));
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
    const std::string headline(ending == Ending::Retired ? "Well played" : headlineOf(ending));
    if (score == 0) return {std::string(headlineOf(ending)), "Nothing to record"};
    if (others == 0)
        return {headline, "Your first score here. Now beat it!", true, Medal::Gold, "sunrise"};
    if (above == 0)
        return {"New best!", grouped(score - best) + " more than before", true, Medal::Gold,
                "crown"};
    const std::string rank =
        fmt::format("Rank {} of {} · best {}", above + 1, others + 1, grouped(best));
    if (above > 2) return {headline, rank};
    return {headline, rank, true, above == 1 ? Medal::Silver : Medal::Bronze, "laurel"};
}

/// A game that is played for its score is told by what becomes of that.
GridResult scoreResult(const GridSession& game, const Standing& standing) {
    if (game.recording() == Recording::DailyMedal) return dailyResult(game, standing.daily());
    if (game.recording() != Recording::Nothing) return highScoreResult(game, standing);
    return {"Practice done",
            standingToPar(game.position().progress.score - game.par) + " · not recorded"};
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
    if (game.isAssisted()) result.detail += " · assisted";
    result.badges = profile.badgesEarnedBy(game.id);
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
