#include "ui/shell/ResultScreen.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {
namespace {

constexpr float showSeconds = 2.2F;
constexpr float glanceSeconds = 1;
constexpr float badgesAt = 1.5F;

} // namespace

ResultScreen::ResultScreen(Shell& shell, bool isTriumph, std::vector<Badge> badges,
                           std::function<void()> undo)
    : Screen(shell), isTriumph_(isTriumph), badges_(std::move(badges)), undo_(std::move(undo)) {}

bool ResultScreen::advance(Tick tick) {
    sinceOpening_ += tick.real;
    before_ = std::exchange(age_, age_ + tick.sliding());
    const bool moved = effects_.advance(tick);
    if (hasJustPassed(0)) {
        shell().sound({isTriumph_ ? Sound::Win : Sound::Loss});
        if (isTriumph_) effects_.confetti(layout().card);
    }
    if (hasJustPassed(badgesAt) && !badges_.empty()) shell().sound({Sound::Award, 2});
    return moved || before_ < showSeconds;
}

/// The keys that play would press its main button before the result had been seen.
bool ResultScreen::ignores(const Input& input) const {
    const auto* press = std::get_if<KeyPress>(&input);
    return press != nullptr && (press->confirms() || press->arrow()) &&
           sinceOpening_ < glanceSeconds;
}

ResultScreen::Layout ResultScreen::layout() const {
    Rect page = shell().area().inset(theme::margin, 12).atMost(580, badges_.empty() ? 504 : 576);
    Layout places{};
    places.buttons = page.cutBottom(48, 12);
    places.card = page;
    page = page.inset(20, 12);
    places.headline = page.cutTop(62);
    if (!badges_.empty()) places.badges = page.cutBottom(64, 8);
    places.body = page;
    return places;
}

Controls ResultScreen::exitControls(Rect& bar, std::string gameName, std::string chooserName,
                                    std::function<void()> choose) {
    const auto takeBack = [this] {
        undo_();
        shell().back();
    };
    const auto icon = [&bar](std::string glyph, std::string text, std::function<void()> press,
                             KeyPress key) {
        return withGlyph(std::move(glyph), {Look::Icon, bar.cutLeft(58, theme::gap),
                                            std::move(text), std::move(press), key});
    };
    return {icon("back", std::move(gameName), back(), {Key::Escape}),
            icon("home", "Title", [this] { shell().go(to::Title{}); }, {Key::Q}),
            icon("tiles", std::move(chooserName), std::move(choose), ctrl(Key::N)),
            shortcutOnly(ctrl(Key::Z), takeBack, canUndo()),
            shortcutOnly(ctrl(Key::S), [this] { shell().go(to::SaveFile{session()}); })};
}

void ResultScreen::drawFrame(Surface& surface, std::string_view headline, TextStyle style) const {
    const Layout places = layout();
    drawCard(surface, places.card, 0.93F);
    drawLabel(surface, headline, places.headline,
              style.centred().zoomed(std::lerp(0.5F, 1.F, easeBack(progress(0, 0.4F)))));
    if (!badges_.empty()) drawBadges(surface, places.badges);
}

void ResultScreen::drawBadges(Surface& surface, Rect rect) const {
    const ScopedTransform appearing(surface, {.opacity = progress(badgesAt, 0.25F)});
    drawWell(surface, rect);
    surface.outline(rect, theme::radius, 1.5F, theme::gold);
    rect = rect.inset(10, 0);
    const float swell = easeBack(progress(badgesAt, 0.4F));
    for (const Badge& badge : std::span(badges_).first(std::min<std::size_t>(badges_.size(), 4))) {
        drawMedal(surface, badge.metal, badge.emblem, rect.cutLeft(54, 2).at(0.5F, 0.53F),
                  60 * swell);
    }
    rect = rect.inset(8, 10);
    const Badge& first = badges_.front();
    drawLabel(surface,
              badges_.size() == 1 ? "New badge: " + first.title
                                  : fmt::format("{} new badges", badges_.size()),
              rect.cutTop(24), theme::large.in(theme::gold));
    std::string titles = first.title;
    for (const Badge& badge : std::span(badges_).subspan(1)) titles += ", " + badge.title;
    drawLabel(surface, badges_.size() == 1 ? first.task : titles, rect, theme::small);
}

} // namespace gemline::ui
