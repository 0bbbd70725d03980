#include "ui/menus/ConfirmHelpScreen.hpp"

#include "core/util/Overloaded.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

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
                       return {Medal::Gold, "sun", "It costs this day's gold medal",
                               "Silver is then the best you can win, even if you start again."};
                   },
                   [](PuzzleGold /*tag*/) -> Warning {
                       return {Medal::Gold, "jigsaw", "It costs this puzzle's gold",
                               "It then stays silver, even if you restart it."};
                   },
                   [](const Badge& badge) -> Warning {
                       return {badge.metal, badge.emblem,
                               fmt::format("It costs this game the badge {}", badge.title),
                               fmt::format("To earn it: {}.", badge.task)};
                   }},
        prize);
}

void drawWarning(Surface& surface, Rect rect, std::string_view question, const Warning& warning) {
    drawLabel(surface, question, rect.cutTop(52), theme::title.in(theme::gold).centred());
    drawCentredParagraph(surface, warning.detail, rect.cutBottom(44),
                         theme::body.in(theme::muted).centred());
    drawLabel(surface, warning.cost, rect.cutBottom(28, theme::gap), theme::large.centred());
    drawMedal(surface, warning.metal, warning.emblem, rect.centre(), rect.height);
}

} // namespace

Controls ConfirmHelpScreen::controls() {
    const bool isHint = question_.help == HelpKind::Hint;
    Rect page = shell().area().inset(theme::margin).atMost(480, 400);
    const Rect buttons = page.cutBottom(48, 12);
    const auto accept = [this] {
        question_.accept();
        shell().back();
    };
    return {{Look::Card, page},
            drawing(page,
                    [page, isHint, warning = warningOf(question_.cost)](Surface& surface) {
                        drawWarning(surface, page.inset(24, 16),
                                    isHint ? "Take a hint?" : "Undo that move?", warning);
                    }),
            withGlyph(isHint ? "hint" : "undo", {Look::Button, buttons.column(0, 2, theme::gap),
                                                 isHint ? "Take the hint" : "Undo it", accept}),
            focusedFirst({Look::Primary, buttons.column(1, 2, theme::gap), "Keep playing", back(),
                          KeyPress{Key::Escape}})};
}

} // namespace gemline::ui
