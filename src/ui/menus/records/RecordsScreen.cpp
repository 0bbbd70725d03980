#include "ui/menus/records/RecordsScreen.hpp"

#include "ui/menus/records/BadgesPage.hpp"
#include "ui/menus/records/JourneyPage.hpp"
#include "ui/menus/records/OverviewPage.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {

Box RecordsScreen::layout() {
    struct Tab {
        std::string id;
        std::string name;
        std::string glyph;
        std::function<Box()> body;
    };
    const std::array<Tab, 5> tabs{
        {{"overview", trc("tab", "You"), "person", [this] { return overviewPage(shell()); }},
         {"journey", labelOf(Mode::Journey), "map", [this] { return journeyPage(shell()); }},
         {"badges", trc("tab", "Badges"), "medal",
          [this] { return badgesPage(profile().standing().statistics()); }},
         {"scores", trc("tab", "Scores"), "records",
          [this] { return scoresPage(shell(), scores_); }},
         {"duels", trc("tab", "Duels"), "swords", [this] { return duelsPage(shell(), duels_); }}}};
    Boxes buttons;
    for (const Tab& tab : tabs)
        buttons.push_back(
            iconButton({"tab." + tab.id, tab.name, tab.glyph, [this, id = tab.id] { tab_ = id; }},
                       tab.id == tab_ ? Look::Chosen : Look::Quiet)
                .grown());
    Box bar =
        shape() == Shape::Upright
            ? iconBar(std::move(buttons))
            : column(theme::tight, std::move(buttons)).atLeast(76, 0).heightAtMost(340).fitting();
    if (shape() != Shape::Upright) bar = column(0, std::move(bar).grown());
    return page({.title = tr("Records"),
                 .body = std::ranges::find(tabs, tab_, &Tab::id)->body(),
                 .tabs = std::move(bar),
                 .width = 860,
                 .fillsHeight = true,
                 .subject = tab_});
}

} // namespace gemline::ui
