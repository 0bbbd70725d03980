#include "ui/menus/help/HelpScreen.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::ui {
namespace {

int pageCount() {
    return static_cast<int>(helpPages().size());
}

void drawKeys(Surface& surface, Rect room) {
    const std::vector<KeyHelp> keys = keyHelp();
    const int rows = rowsFor(keys.size(), 2);
    int index = 0;
    for (const auto& [key, action] : keys) {
        Rect line = room.column(index / rows, 2, 16).row(index % rows, rows).atMost(room.width, 34);
        ++index;
        const Rect cap = line.cutLeft(108, 10);
        surface.fill(cap, 7, theme::chosen);
        drawLabel(surface, key, cap, theme::strong.in(theme::night).centred());
        drawLabel(surface, action, line, theme::body);
    }
}

} // namespace

HelpScreen::HelpScreen(Shell& shell, GameKind kind) : Screen(shell) {
    turnTo(static_cast<int>(std::ranges::find(helpPages(), kind, &HelpPage::game) -
                            helpPages().begin()));
}

bool HelpScreen::advance(Tick tick) {
    bool moved = false;
    for (std::size_t item = 0; item < demos_.size(); ++item)
        moved |= demos_[item]->advance(tick, placeOf(item).demo, shell().ambience().isAwake);
    return moved;
}

Controls HelpScreen::controls() {
    Form form = frame();
    const auto turning = [this](int page) { return [this, page] { turnTo(page); }; };
    const bool isLast = page_ + 1 == pageCount();
    form.add(
        focusedFirst(repeating({Look::Primary, form.footer().cutRight(120, theme::gap),
                                isLast ? "Done" : "Next", isLast ? back() : turning(page_ + 1)})));
    form.add(
        repeating(withGlyph("previous", {Look::Button, form.footer().cutRight(50), "",
                                         turning(page_ - 1), KeyPress{Key::Left}, page_ > 0})));
    form.add(shortcutOnly({Key::Right}, turning(page_ + 1)));
    const Rect dots = form.footer().atMost(26 * real(pageCount()), 26);
    for (int page = 0; page < pageCount(); ++page) {
        const Rect rect = dots.column(page, pageCount());
        form.add({.look = Look::Tile,
                  .rect = rect,
                  .press = turning(page),
                  .paint = [rect, isOn = page == page_](Surface& surface, ControlState state) {
                      drawDot(surface, rect.centre(), 16, theme::shadow);
                      drawDot(surface, rect.centre(), isOn ? 13 : 9,
                              isOn ? theme::gold : theme::muted);
                      drawState(surface, rect, 13, state);
                  }});
    }
    return form.done();
}

void HelpScreen::drawInFront(Surface& surface) const {
    if (demos_.empty()) drawKeys(surface, frame().body());
    for (std::size_t index = 0; index < demos_.size(); ++index) {
        auto [demo, words] = placeOf(index);
        const HelpItem& item = page().items[index];
        const Align align = page().game == GameKind::Grid ? Align::Centre : Align::Left;
        demos_[index]->draw(surface, demo, shell().ambience());
        TextStyle heading = theme::figure.in(theme::gold);
        TextStyle text = theme::body;
        heading.align = text.align = align;
        drawLabel(surface, item.heading, words.cutTop(30), heading);
        drawParagraph(surface, item.text, words, text);
    }
}

void HelpScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnTo(page_ + scroll->steps);
}

Form HelpScreen::frame() const {
    return {shell().area(), {860, 576}, "How to play: " + page().title, back()};
}

/// Boards stand side by side over their words; rows one below another beside theirs.
HelpScreen::Place HelpScreen::placeOf(std::size_t item) const {
    const Rect body = frame().body();
    const auto count = static_cast<int>(page().items.size());
    if (page().game == GameKind::Row) {
        Rect line = body.row(static_cast<int>(item), count, 6);
        const Rect demo = line.cutLeft(400, 18);
        return {demo, line.atMost(line.width, 76)};
    }
    Rect column = body.column(static_cast<int>(item), count, 16);
    column = column.atMost(column.width, column.width + 120);
    const Rect demo = column.cutTop(column.width, 10);
    return {demo, column};
}

void HelpScreen::turnTo(int page) {
    page = std::clamp(page, 0, pageCount() - 1);
    if (std::exchange(page_, page) == page && !demos_.empty()) return;
    demos_.clear();
    for (const HelpItem& item : this->page().items) demos_.push_back(Demo::of(item));
}

} // namespace gemline::ui
