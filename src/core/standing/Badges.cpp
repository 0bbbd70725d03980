#include "core/standing/Badges.hpp"

#include "core/save/format/ContentList.hpp"

namespace gemline {
namespace {

void visitBadge(Fields& fields, Badge& badge) {
    fields.text("title", badge.title);
    fields.text("task", badge.task);
    fields.text("emblem", badge.emblem);
    fields.name("metal", badge.metal);
    fields.name("statistic", badge.statistic);
    fields.number("target", badge.target, storedScores);
}

} // namespace

const OpenList<Badge>& badges() {
    static const auto all = readContentList("badges.json", "gemline-badges", "badges", visitBadge);
    return all;
}

std::vector<Badge> badgesEarnedBy(GameId game, const Records& records) {
    Records without = records;
    std::erase_if(without.scores, [&](const ScoreRecord& score) { return score.id == game; });
    std::erase_if(without.duels, [&](const DuelRecord& duel) { return duel.id == game; });
    std::erase_if(without.puzzles, [&](const SolvedPuzzle& solved) { return solved.id == game; });
    const Statistics before(without);
    const Statistics after(records);
    std::vector<Badge> earned;
    std::ranges::copy_if(badges(), std::back_inserter(earned), [&](const Badge& badge) {
        return badge.isEarned(after) && !badge.isEarned(before);
    });
    return earned;
}

} // namespace gemline
