#include "ui/menus/ConfirmHelpScreen.hpp"

#include "core/util/Overloaded.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

struct Warning {
    Medal metal;
    std::string emblem;
    std::string cost;
    std::string detail;
};

Warning warningOf(const Prize& prize) {
    return std::visit(
        Overloaded{[](DailyGold /*tag*/) -> Warning {
                       return {Medal::Gold, "sun", tr("It costs this day's gold medal"),
                               tr("Silver is then the best you can win, even if you start again.")};
                   },
                   [](PuzzleGold /*tag*/) -> Warning {
                       return {Medal::Gold, "jigsaw", tr("It costs this puzzle's gold"),
                               tr("It then stays silver, even if you restart it.")};
                   },
                   [](const Badge& badge) -> Warning {
                       return {
                           badge.metal, badge.emblem,
                           tr("It costs this game the badge {title}", {{"title", titleOf(badge)}}),
                           tr("To earn it: {task}.", {{"task", taskOf(badge)}})};
                   }},
        prize);
}

} // namespace

Box ConfirmHelpScreen::layout() {
    const bool isHint = question_.help == HelpKind::Hint;
    const Warning warning = warningOf(question_.cost);
    const auto accept = [this] {
        question_.accept();
        shell().back();
    };
    Box prize = drawing([warning](Surface& surface, Rect rect) {
        drawMedal(surface, warning.metal, warning.emblem, rect.centre(), rect.height);
    });
    Box words = column(theme::gap, std::move(prize).tall(64, 150),
                       text(warning.cost, theme::large.centred()),
                       text(warning.detail, theme::body.in(theme::muted).centred()));
    Box buttons =
        wrap(theme::gap,
             button({"accept", isHint ? tr("Take the hint") : tr("Undo it"),
                     isHint ? "hint" : "undo", accept})
                 .grown(),
             primary({"back", tr("Keep playing"), "", back(), KeyPress{Key::Escape}}).grown());
    Box sheet = card(column(theme::gap,
                            label(isHint ? tr("Take a hint?") : tr("Undo that move?"),
                                  theme::title.in(theme::gold).centred()),
                            list("question", std::move(words)), std::move(buttons)),
                     theme::margin);
    return stack(std::move(sheet).widthAtMost(480).down(Place::Centre)).padded(theme::gap);
}

} // namespace gemline::ui
