#include "ui/draw/Theme.hpp"
#include "ui/grid/play/GridScreen.hpp"
#include "ui/grid/play/GridWords.hpp"
#include "ui/shell/NoticeBox.hpp"

// The half of GridScreen that changes nothing: how its state is drawn.
namespace gemline::ui {

Box GridScreen::message() const {
    if (std::string notice = shell().notice(); !notice.empty()) return noticeBox(std::move(notice));
    if (std::string tip = tips_.words(); !tip.empty())
        return parchment(text(std::move(tip), theme::strong.in(theme::night).centred()));
    const std::string advice =
        adviceFor(game_, profile().standing().daily(), board_.usesKeyboard());
    return card(text(advice, theme::small.in(theme::white).centred())).onlyIf(!advice.empty());
}

Rect GridScreen::hiddenScenery() const {
    return transition_.isUnderWay() ? Rect{} : board_.hiddenScenery();
}

void GridScreen::drawBehind(Surface& surface) const {
    if (const auto urgency = urgencyOf(game_)) {
        const float beat = shell().settings().reducedMotion ? 0.5F : *urgency;
        surface.outline(board_.geometry().rect.inset(-frameWidthIn(shape()) - 3), 16, 4 + 6 * beat,
                        theme::bad.faded(0.45F + 0.5F * beat));
    }
    board_.drawBehind(surface, *world_, suggestions());
}

void GridScreen::drawInFront(Surface& surface) const {
    transition_.draw(surface, shell().area());
    board_.drawInFront(surface, suggestions(), transform());
    const ScopedTransform transformed(surface, transform());
    if (!hint_.move()) tips_.draw(surface, board_.geometry());
}

AccessibleItems GridScreen::describeDrawing() const {
    const auto taught = tips_.words().empty() ? std::nullopt : tips_.taught();
    return board_.describe(game_.position().board, hint_.move() ? hint_.move() : taught);
}

} // namespace gemline::ui
