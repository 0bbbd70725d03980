#include "ui/menus/HelpScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/menus/HelpPages.hpp"
#include "ui/menus/Illustrations.hpp"

namespace gemline::ui {
namespace {

void drawPicture(Surface& surface, Rect rect, const HelpItem& item) {
    surface.fill(rect, theme::radius, {theme::well});
    rect = rect.inset(8, 4);
    if (!item.row.empty()) {
        const bool hasBomb = item.row.find("BOMB") != std::string::npos;
        return drawRowExample(surface, rect.inset(0, hasBomb ? 10 : 0), item.row, !hasBomb);
    }
    if (!item.board.empty()) return drawBoardExample(surface, rect, item.board);
    drawLabel(surface, item.words, rect, theme::strong.in(theme::gold).centred());
}

void drawItem(Surface& surface, Rect rect, const HelpItem& item) {
    drawPicture(surface, rect.cutLeft(230, 16), item);
    const TextStyle style = theme::body.in(item.heading.empty() ? theme::white : theme::muted);
    const float heading = item.heading.empty() ? 0 : 22;
    const auto lines = wrapped(surface, item.text, rect.width, style).size();
    rect = Rect::around(rect.centre(), rect.width, heading + real(lines) * lineHeight(style));
    drawLabel(surface, item.heading, rect.cutTop(heading), theme::strong);
    drawParagraph(surface, item.text, rect, style);
}

} // namespace

HelpScreen::HelpScreen(Shell& shell, GameKind kind)
    : Screen(shell), page_(kind == GameKind::Grid ? firstGridPage : 0) {}

Controls HelpScreen::controls() {
    Form form = frame();
    std::vector<std::string> tabs;
    for (const HelpPage& page : helpPages()) tabs.push_back(page.tab);
    form.choice(form.line(), tabs, page_, [this](int page) { page_ = page; });
    form.action(Look::Primary, "Next page",
                [this, pages = static_cast<int>(tabs.size())] { page_ = (page_ + 1) % pages; })
        .wantsFocus = true;
    return form.done();
}

void HelpScreen::drawInFront(Surface& surface) const {
    Form form = frame();
    form.line(); // The tabs.
    const std::vector<HelpItem>& items = helpPages().at(static_cast<std::size_t>(page_)).items;
    int index = 0;
    for (const HelpItem& item : items) {
        drawItem(surface, form.body().row(index++, static_cast<int>(items.size()), theme::gap),
                 item);
    }
}

Form HelpScreen::frame() const {
    return {shell().area(), {780, 570}, "How to play", back()};
}

} // namespace gemline::ui
