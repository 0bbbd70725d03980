#include "ui/menus/records/BadgesPage.hpp"

#include "ui/widgets/Panels.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {

Box badgeBox(const Badge& badge, const Statistics& statistics) {
    const bool isEarned = badge.isEarned(statistics);
    const std::int64_t value = statistics[badge.statistic];
    Box progress =
        row(theme::gap, progressBar(real(value) / real(badge.target), theme::gold).grown(),
            label(outOf(value, badge.target), theme::small));
    return well(row(theme::gap, medal(isEarned ? badge.metal : Medal::None, badge.emblem, 64),
                    column(0,
                           text(titleOf(badge),
                                theme::strong.in(isEarned ? theme::gold : theme::white)),
                           text(taskOf(badge), theme::small),
                           std::move(progress).onlyIf(!isEarned && badge.target > 1))
                        .down(Place::Centre)
                        .grown()))
        .padded(theme::gap, theme::tight);
}

Box badgesPage(const Statistics& statistics) {
    Boxes earned;
    Boxes waiting;
    for (const Badge& badge : badges())
        (badge.isEarned(statistics) ? earned : waiting).push_back(badgeBox(badge, statistics));
    const auto section = [](std::string_view glyphName, std::string name, Boxes cells) {
        if (cells.empty()) return nothing();
        return column(theme::tight, heading(glyphName, std::move(name)),
                      grid(theme::tight, 230, std::move(cells)));
    };
    std::string count =
        tr("Earned: {earned} of {all}", {{"earned", earned.size()}, {"all", badges().size()}});
    return column(theme::loose, section("medal", std::move(count), std::move(earned)),
                  section("target", tr("Still to earn"), std::move(waiting)));
}

} // namespace gemline::ui
