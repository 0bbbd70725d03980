#include "ui/grid/modes/MapScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/util/Content.hpp"
#include "ui/draw/Theme.hpp"
#include "words/Labels.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gemline::ui {
namespace {

constexpr float mapAspect = 16.F / 9;
constexpr float tallestMap = 600;
constexpr float mapBarHeight = theme::controlSize + 2 * theme::tight + 2;
constexpr int stopsAPage = 10;

Point stopOn(const World& world, int index) {
    static const auto stops = nlohmann::json::parse(contentNamed("maps/stops.json"));
    const auto& stop = stops.at(world.name).at(static_cast<std::size_t>(index));
    return {stop.at(0), stop.at(1)};
}

} // namespace

MapScreen::MapScreen(Shell& shell, std::optional<int> shownLevel)
    : Screen(shell), shownLevel_(shownLevel) {
    for (int level = 1; level <= journeyLength(); ++level) {
        const World* world = &worldNamed(journeyLevel(level).card.world);
        if (pages_.empty() || pages_.back().world != world || pages_.back().count == stopsAPage)
            pages_.push_back({world, level, 0});
        ++pages_.back().count;
        if (level == shownLevel.value_or(standing().next())) page_ = pages_.size() - 1;
    }
}

const World* MapScreen::world() const {
    return stretch().world;
}

Box MapScreen::layout() {
    // On its side a phone has one bar, and other shapes one above the map and one below.
    const bool hasOneBar = shape() == Shape::Sideways;
    const float margin = marginIn(shape());
    const Rect room = shell().area().inset(margin + frameWidthIn(shape()));
    const float left = room.height - (hasOneBar ? 1.F : 2.F) * (mapBarHeight + theme::tight);
    // Upright the map is wider than the screen, and is dragged along.
    const float height = std::min(
        {left, shape() == Shape::Upright ? room.width * 1.5F : room.width / mapAspect, tallestMap});
    const auto bar = [](Box content) {
        return card(std::move(content), theme::tight).fixedHeight(mapBarHeight).fitting();
    };
    Box top = hasOneBar ? row(theme::tight, header().grown(), actions()) : header();
    return stack(column(theme::tight, bar(std::move(top)), map(height).grown(),
                        hasOneBar ? nothing() : bar(row(theme::tight, actions())))
                     .widthAtMost(std::max(height * mapAspect + 2 * frameWidthIn(shape()), 632.F))
                     .down(shape() == Shape::Upright ? Place::Fill : Place::Centre))
        .padded(margin);
}

Box MapScreen::header() {
    int stars = 0;
    for (int index = 0; index < stretch().count; ++index)
        stars += standing().bestAt(stretch().first + index).stars;

    return row(theme::gap, backButton(back()), label(world()->title(), theme::figure).grown(),
               row(theme::tight, label(outOf(stars, 3L * stretch().count)),
                   icon("star_full", theme::glyphSize))
                   .padded(theme::tight, 0));
}

Boxes MapScreen::actions() {
    const auto turner = [this](const char* name, int by, Key key, bool enabled) {
        return glyphButton({name, by < 0 ? tr("Previous") : tr("Next"), name,
                            [this, by] { turnPage(by); }, KeyPress{key}, enabled})
            .repeating();
    };
    return boxesOf(
        turner("previous", -1, Key::PageUp, page_ > 0),
        text(tr("World {number} of {worlds}", {{"number", page_ + 1}, {"worlds", pages_.size()}}),
             theme::small.centred()),
        turner("next", 1, Key::PageDown, page_ + 1 < pages_.size()),
        spacer().onlyIf(shape() != Shape::Sideways),
        primary({"play", tr("Play level {number}", {{"number", offeredLevel()}}), "",
                 [this] { play(offeredLevel()); }}));
}

Box MapScreen::map(float height) {
    const World& shown = *world();
    Box painting = drawing([&shown](Surface& surface, Rect rect) {
        surface.picture({fmt::format("maps/{}.jpg", shown.name)}, rect, {});
    });
    const float side = std::max(height * 0.133F, theme::controlSize);
    for (int index = 0; index < stretch().count; ++index)
        painting.children.push_back(stop(stretch().first + index)
                                        .sized({side, side})
                                        .rounded(side / 2)
                                        .anchored(stopOn(shown, index)));
    const float frame = frameWidthIn(shape());
    return stack(list("map", std::move(painting).sized({height * mapAspect, height}), Axis::Across)
                     .about(shown.name),
                 drawing([&shown, frame](Surface& surface, Rect rect) {
                     drawFrame(surface, shown.frame(), rect, frame);
                 }))
        .padded(frame)
        .centred();
}

Box MapScreen::stop(int level) {
    Box box = tile("level." + std::to_string(level), [this, level] { play(level); }, {});
    box.control.paint = [this, level](Surface& surface, Rect rect, ControlState state) {
        drawStop(surface, rect, level, state);
    };
    const std::string state = standing().isOpen(level)
                                  ? countOfStars(standing().bestAt(level).stars)
                                  : trc("spoken", "locked");
    return std::move(box)
        .scrolledTo(level == offeredLevel())
        .described(spokenList({tr("Level {number}", {{"number", level}}), state}));
}

void MapScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnPage(scroll->steps);
}

void MapScreen::drawStop(Surface& surface, Rect rect, int level, ControlState state) const {
    const bool isOpen = standing().isOpen(level);
    const bool isPointedAt = state.hovered || state.focused;
    const JourneyStanding::Best best = standing().bestAt(level);
    if (level == offeredLevel())
        drawGlow(surface, rect.centre(), rect.width * 2.4F, theme::gold.faded(0.7F));
    drawIcon(surface, isOpen ? "map_stop" : "map_locked", rect.centre(),
             rect.width * (isPointedAt && !state.pressed ? 1.12F : 1));
    surface.text(std::to_string(level), rect.centre(),
                 theme::figure.sized(rect.width < 52 ? 20 : 24)
                     .in(isOpen ? theme::white : theme::muted.faded(0.7F))
                     .centred());
    if (best.stars > 0) drawStars(surface, best.stars, rect.at(0.5F, 1.02F), rect.width * 0.38F);
    if (level == offeredLevel()) {
        const float hop = 3 * std::sin(3 * shell().ambience().seconds);
        drawIcon(surface, "map_pin", rect.at(0.5F, -0.2F) + Point{0, hop}, rect.width * 0.75F);
    }
    if (!isPointedAt) return;
    const std::string words = factsOf(
        {titleOfLevel(journeyLevel(level).card), best.stars > 0 ? grouped(best.score) : ""});
    const Rect room = placeOf("map").inset(tagAround(surface, words, {}).width / 2 + theme::gap, 0);
    drawTag(surface, words,
            {std::max(std::min(rect.centre().x, room.right()), room.x), rect.y - 12}, theme::white);
}

/// One on the page that is shown, unless none there is open.
int MapScreen::offeredLevel() const {
    const Range<int> levels{stretch().first, stretch().first + stretch().count - 1};
    const int level =
        shownLevel_ && levels.contains(*shownLevel_) ? *shownLevel_ : standing().nextAmong(levels);
    return standing().isOpen(level) ? level : standing().next();
}

void MapScreen::turnPage(int by) {
    page_ = static_cast<std::size_t>(
        std::clamp(static_cast<int>(page_) + by, 0, static_cast<int>(pages_.size()) - 1));
}

void MapScreen::play(int level) {
    if (!standing().isOpen(level))
        return shell().notify(tr("Win level {one} or {other} to open this one.",
                                 {{"one", level - 2}, {"other", level - 1}}));
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(Mode::Journey));
    if (waiting != nullptr && waiting->summary.level == level) return shell().resume(*waiting);
    shell().start({.mode = Mode::Journey, .seed = shell().offeredSeed(), .level = level});
}

} // namespace gemline::ui
