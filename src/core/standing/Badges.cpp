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

std::vector<Badge> badgesEarned(const Statistics& statistics) {
    std::vector<Badge> earned;
    std::ranges::copy_if(badges(), std::back_inserter(earned),
                         [&](const Badge& badge) { return badge.isEarned(statistics); });
    return earned;
}

const Badge* nextBadgeFor(Statistic statistic, const Statistics& statistics) {
    for (const Badge& badge : badges()) {
        if (badge.statistic == statistic && !badge.isEarned(statistics)) return &badge;
    }
    return nullptr;
}

} // namespace gemline
