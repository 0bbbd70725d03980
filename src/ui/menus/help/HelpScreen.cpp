#include "ui/menus/help/HelpScreen.hpp"

namespace gemline::ui {
namespace {

std::string demoId(std::size_t item) {
    return "demo." + std::to_string(item);
}

Box keysBox(const Host& host) {
    Boxes lines;
    for (const auto& [key, action, press] : keyHelp()) {
        if (!host.leavesToGame(press)) continue;
        Box cap =
            stack(text(key, theme::strong.in(theme::night).centred()))
                .padded(theme::gap, theme::tight)
                .atLeast(108, 0)
                .down(Place::Centre)
                .painted([](Surface& surface, Rect rect) { surface.fill(rect, 7, theme::chosen); });
        lines.push_back(row(theme::gap, std::move(cap), text(action).grown()));
    }
    return grid(theme::gap, 290, std::move(lines), 2);
}

} // namespace

HelpScreen::HelpScreen(Shell& shell, HelpTopic topic) : Screen(shell) {
    turnTo(static_cast<int>(std::ranges::find(helpPages(), topic, &HelpPage::topic) -
                            helpPages().begin()));
}

bool HelpScreen::advance(Tick tick) {
    bool moved = false;
    for (std::size_t item = 0; item < demos_.size(); ++item)
        moved |= demos_[item]->advance(tick, placeOf(demoId(item)), shell().ambience().isAwake);
    return moved;
}

Box HelpScreen::layout() {
    const auto turning = [this](int page) { return [this, page] { turnTo(page); }; };
    const bool isLast = page_ + 1 >= pageCount();
    return page(
        {.title = tr(shown().title),
         .body = demos_.empty() ? keysBox(shell().host()) : examples(),
         .actions = boxesOf(glyphButton({"previous", tr("Previous"), "previous", turning(page_ - 1),
                                         KeyPress{Key::Left}, page_ > 0})
                                .repeating(),
                            primary({"next", isLast ? tr("Done") : tr("Next"), "",
                                     isLast ? back() : turning(page_ + 1)})
                                .repeating()),
         .aside = stack(label(outOf(page_ + 1, std::max(pageCount(), page_ + 1)),
                              theme::body.in(theme::muted)),
                        shortcut({Key::Right}, turning(page_ + 1))),
         .width = 860,
         .fillsHeight = true,
         .subject = std::to_string(page_)});
}

void HelpScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnTo(page_ + scroll->steps);
}

/// Boards stand side by side over their words, and rows one below another beside theirs. Upright
/// it is the other way about.
Box HelpScreen::examples() const {
    Boxes items;
    for (std::size_t item = 0; item < demos_.size(); ++item) items.push_back(example(item));
    const bool areSideBySide = shown().topic != HelpTopic::Row && shape() != Shape::Upright;
    return areSideBySide ? evenly(theme::loose, std::move(items)).down(Place::Centre)
                         : grid(theme::gap, 0, std::move(items), 1);
}

Box HelpScreen::example(std::size_t item) const {
    const bool isBoard = shown().topic != HelpTopic::Row;
    const bool isBeside = isBoard == (shape() == Shape::Upright);
    const auto aligned = [&](TextStyle style) { return isBeside ? style : style.centred(); };
    Box demo = drawing([this, item](Surface& surface, Rect rect) {
                   demos_[item]->draw(surface, rect, shell().ambience());
               }).named(demoId(item));
    const float side = shape() == Shape::Wide ? 220 : 140;
    demo = isBoard ? std::move(demo).wide(120, side).tall(116, side)
                   : std::move(demo).wide(300, 380).tall(100, 112);
    Box words =
        column(0, text(tr(shown().items[item].heading), aligned(theme::figure.in(theme::gold))),
               text(tr(shown().items[item].text), aligned(theme::body)));
    if (isBeside)
        return row(
            theme::loose, std::move(demo),
            std::move(words).fitting(TextFit::Width).wide(150, 150).down(Place::Centre).grown());
    return isBoard ? column(theme::gap, std::move(demo), std::move(words))
                   : column(0, std::move(words), std::move(demo));
}

/// The page of keys is for someone who uses them.
int HelpScreen::pageCount() const {
    return static_cast<int>(helpPages().size()) - (shell().showsKeys() ? 0 : 1);
}

void HelpScreen::turnTo(int page) {
    page = std::clamp(page, 0, pageCount() - 1);
    if (std::exchange(page_, page) == page && !demos_.empty()) return;
    demos_.clear();
    for (const HelpItem& item : shown().items) demos_.push_back(Demo::of(item));
    forgetLayout();
}

} // namespace gemline::ui
