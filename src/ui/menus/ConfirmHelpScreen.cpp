#include "ui/menus/ConfirmHelpScreen.hpp"

#include "core/util/Overloaded.hpp"
#include "ui/widgets/Question.hpp"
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
        Overloaded{
            [](DailyGold /*tag*/) -> Warning {
                return {Medal::Gold, "sun", tr("It costs this day's gold medal"),
                        tr("Silver is then the best you can win, even if you start again.")};
            },
            [](PuzzleGold /*tag*/) -> Warning {
                return {Medal::Gold, "jigsaw", tr("It costs this puzzle's gold"),
                        tr("It then stays silver, even if you restart it.")};
            },
            [](RatedWin /*tag*/) -> Warning {
                return {Medal::Silver, "swords", tr("A win would no longer raise your rating"),
                        tr("A loss would still lower it, since the game is well under way.")};
            },
            [](const Badge& badge) -> Warning {
                return {badge.metal, badge.emblem,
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
    return questionCard(
        {.title = isHint ? tr("Take a hint?") : tr("Undo that move?"),
         .picture = std::move(prize),
         .cost = warning.cost,
         .detail = warning.detail,
         .accept = {"accept", isHint ? tr("Take the hint") : tr("Undo it"),
                    isHint ? "hint" : "undo", accept},
         .decline = {"back", tr("Keep playing"), "", back(), KeyPress{Key::Escape}}});
}

} // namespace gemline::ui
