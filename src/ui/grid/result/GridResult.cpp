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
    if (const int level = setupLike(game).level; !game.ownBoard && endsAWorld(level))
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
    std::string detail =
        stars < 3 ? fmt::format("Next star at {}", grouped(next)) : game.level.title;
    if (best > 0)
        detail += position.progress.score > best ? " · your best here" : " · best " + grouped(best);
    return {winningHeadline(game), detail, true};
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

GridResult dailyResult(const GridSession& game, const Records& records) {
    const std::int64_t score = game.position().progress.score;
    const DailyStanding standing(records);
    const auto day = Date::fromNumber(game.seed);
    const ScoreRecord* first = day ? standing.attemptOn(*day) : nullptr;
    const Medal medal = medalFor(score, game.par, game.isAssisted());
    GridResult result{medal == Medal::None ? "Daily done" : capitalised(nameOf(medal)) + " medal!",
                      standingToPar(score - game.par), medal != Medal::None, medal, "sun"};
    if (first != nullptr && (first->id != game.id || first->score != score)) {
        result.headline = "Practice done";
        result.detail += " · your first try stands";
    } else if (const int streak = standing.streak(today()); streak > 0) {
        result.detail += fmt::format(" · {} in a row", counted(streak, "day"));
    }
    return result;
}

GridResult openResult(const GridSession& game, const Records& records) {
    const std::int64_t score = game.position().progress.score;
    std::vector<ScoreRecord> others = records.highScores(game.variant());
    std::erase_if(others, [&](const ScoreRecord& record) { return record.id == game.id; });
    const auto above = std::ranges::count_if(
        others, [&](const ScoreRecord& record) { return record.score >= score; });
    const Ending ending = game.ending().value_or(Ending::Retired);
    const std::string headline(ending == Ending::Retired ? "Well played" : headlineOf(ending));
    if (score == 0) return {std::string(headlineOf(ending)), "Nothing to record"};
    if (others.empty())
        return {headline, "Your first score here. Now beat it!", true, Medal::Gold, "sunrise"};
    if (above == 0)
        return {"New best!", grouped(score - others.front().score) + " more than before", true,
                Medal::Gold, "crown"};
    const std::string rank = fmt::format("Rank {} of {} · best {}", above + 1, others.size() + 1,
                                         grouped(others.front().score));
    if (above > 2) return {headline, rank};
    return {headline, rank, true, above == 1 ? Medal::Silver : Medal::Bronze, "laurel"};
}

GridResult resultWithoutBadges(const GridSession& game, const Records& records) {
    switch (game.source()) {
    case BoardSource::Level: return levelResult(game, bestOfOthers(game, records));
    case BoardSource::PuzzleBook: return puzzleResult(game);
    case BoardSource::Date: return dailyResult(game, records);
    case BoardSource::Dealt: break;
    }
    return openResult(game, records);
}

} // namespace

GridResult resultOf(const GridSession& game, const Records& records) {
    GridResult result = resultWithoutBadges(game, records);
    if (game.isAssisted()) result.detail += " · assisted";
    result.badges = badgesEarnedBy(game.id, records);
    return result;
}

std::int64_t bestOfOthers(const GridSession& game, const Records& records) {
    for (const ScoreRecord& record : records.highScores(game.variant())) {
        if (record.id != game.id && (record.stars > 0 || game.objective() != Objective::Goals))
            return record.score;
    }
    return 0;
}

} // namespace gemline::ui
