#include "ui/menus/records/RecordsScreen.hpp"

#include "ui/menus/records/BadgesPage.hpp"
#include "ui/menus/records/LifetimePage.hpp"
#include "ui/menus/records/TablePages.hpp"

namespace gemline::ui {

Controls RecordsScreen::controls() {
    Form form(shell().area(), {800, 760}, "Records", back());
    const Standing& standing = profile().standing();
    std::vector<std::string> names{"Badges"};
    std::vector<std::function<void()>> pages{
        [&] { addBadgesPage(form, scroller(), standing.statistics()); }};
    for (const ModeRules& rules : modeTable) {
        if (rules.recording != Recording::HighScore) continue;
        names.push_back(capitalised(rules.name));
        pages.emplace_back(
            [&] { addScoresPage(form, standing.highScores(), rules.mode, variant_); });
    }
    names.insert(names.end(), {titleOf(GameKind::Row), "Lifetime"});
    pages.insert(pages.end(), {[&] { addDuelsPage(form, profile().records(), standing); },
                               [&] { addLifetimePage(form, standing.statistics()); }});
    form.choice(form.line(), names, tab_, [this](int tab) {
        tab_ = tab;
        variant_ = 0;
    });
    pages.at(static_cast<std::size_t>(tab_))();
    return form.done();
}

} // namespace gemline::ui
