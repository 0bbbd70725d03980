#include "ui/shell/ResultScreen.hpp"

#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float showSeconds = 2.2F;
constexpr float glanceSeconds = 1;
constexpr float badgesAt = 1.2F;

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
        if (isTriumph_) effects_.confetti(placeOf("card"));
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

Box ResultScreen::resultLayout(Parts parts) {
    const bool isWide = shape() == Shape::Wide;
    const bool isShort = shape() == Shape::Sideways || shape() == Shape::Small;
    const TextStyle style = (isWide ? theme::headline : theme::title)
                                .in(isTriumph_ ? theme::gold : theme::white)
                                .centred()
                                .zoomed(std::lerp(0.5F, 1.F, easeBack(progress(0, 0.4F))));
    Box picture = isShort ? std::move(parts.picture).wide(240, 240).grown()
                          : std::move(parts.picture).grown();
    Box body = rowIf(
        isShort, theme::gap, std::move(picture),
        column(theme::tight, std::move(parts.details), newBadges()).down(Place::Centre).grown());
    const bool hasOffers = !parts.offers.empty();
    Box offers = row(theme::tight, std::move(parts.offers)).fitting(TextFit::Width);
    Box sheet = card(column(theme::tight, nameLabel(std::move(parts.headline), style),
                            list("result", std::move(body)).grown(),
                            std::move(offers).across(Place::Centre).onlyIf(hasOffers)),
                     isWide ? theme::margin : theme::gap);

    for (Box& step : parts.steps) step.growth = step.control.look == Look::Primary ? 2 : 1;
    Box steps = row(theme::tight, std::move(parts.steps)).grown();
    Box ways = exits(std::move(parts.gameName), std::move(parts.chooser));
    Box buttons = shape() == Shape::Upright
                      ? column(theme::gap, std::move(steps).grown(0), std::move(ways))
                      : row(theme::tight, std::move(ways), std::move(steps));
    return stack(column(theme::gap,
                        std::move(sheet).named("card").live(age_ >= showSeconds).grown(),
                        std::move(buttons).fitting(TextFit::Width))
                     .widthAtMost(isWide ? 600 : 720)
                     .heightAtMost(640)
                     .down(parts.mayGrow ? Place::Fill : Place::Centre))
        .padded(marginIn(shape()));
}

/// Back to the game, to the title and to the choice of another game, and the keys that undo and
/// save.
Box ResultScreen::exits(std::string gameName, Action chooser) {
    const auto takeBack = [this] {
        undo_();
        shell().back();
    };
    chooser.shortcut = ctrl(Key::N);
    Boxes buttons = boxesOf(
        iconButton({"back", std::move(gameName), "back", back(), KeyPress{Key::Escape}}),
        iconButton({"title", trc("icon", "Title"), "home", going(to::Title{}), KeyPress{Key::Q}}),
        iconButton(std::move(chooser)));
    for (Box& button : buttons) button.width.least = 56;
    return stack(iconBar(std::move(buttons)), shortcut(ctrl(Key::Z), takeBack, canUndo()),
                 shortcut(ctrl(Key::S), [this] { shell().go(to::SaveFile{session()}); }));
}

Box ResultScreen::newBadges() const {
    constexpr std::size_t mostMedals = 3;
    if (badges_.empty()) return nothing();
    Boxes medals;
    std::string titles;
    for (const Badge& badge : badges_) {
        if (medals.size() < mostMedals)
            medals.push_back(medal(badge.metal, badge.emblem, theme::iconSize));
        titles = factsOf({titles, titleOf(badge)});
    }
    const bool isOne = badges_.size() == 1;
    const std::string news = isOne ? tr("New badge: {title}", {{"title", titles}})
                                   : trn("{count} new badge", "{count} new badges", badges_.size());
    Box words = column(0, text(news, theme::strong.in(theme::gold)),
                       text(isOne ? taskOf(badges_.front()) : titles, theme::small));
    return outlined(well(row(theme::gap, row(-theme::loose, std::move(medals)),
                             std::move(words).down(Place::Centre).grown()),
                         theme::tight),
                    theme::gold, 1.5F)
        .faded(progress(badgesAt, 0.25F));
}

} // namespace gemline::ui
