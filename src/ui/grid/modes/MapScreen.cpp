#include "ui/grid/modes/MapScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/util/Content.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/shell/PreparedLevels.hpp"
#include "words/Labels.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gemline::ui {
namespace {

constexpr float mapAspect = 16.F / 9;
constexpr float tallestMap = 600;
constexpr float mapBarHeight = theme::controlSize + 2 * theme::tight + 2;
static_assert(stopsAMap == expeditionStopsAWorld);

int pageOf(int level) {
    return (level - 1) / stopsAMap;
}

Point stopOn(const World& world, int index) {
    static const auto stops = nlohmann::json::parse(contentNamed("maps/stops.json"));
    const auto& stop = stops.at(world.name).at(static_cast<std::size_t>(index));
    return {stop.at(0), stop.at(1)};
}

float sizeOfNumber(int level, Rect stop) {
    if (level >= 100) return level >= 1000 ? theme::small.size : theme::body.size;
    return stop.width < 52 ? 20 : 24;
}

} // namespace

MapScreen::MapScreen(Shell& shell, to::Map request)
    : Screen(shell), mode_(request.mode), shownLevel_(request.level),
      page_(pageOf(std::min(shownLevel_.value_or(standing().next()), standing().length()))) {
    if (shownLevel_) shownLevel_ = std::min(*shownLevel_, standing().length());
}

void MapScreen::arrive() {
    if (isEndless()) shell().preparedLevels().prepare({mode_, offeredLevel()});
}

const World* MapScreen::world() const {
    const int first = levelsShown().least;
    return &worldNamed(isEndless() ? expeditionStop(first).world : journeyLevel(first).card.world);
}

/// An endless trail shows one world more than has been reached.
int MapScreen::pageCount() const {
    const int all = pageOf(standing().length()) + 1;
    return isEndless() ? std::min(std::max(pageOf(standing().next()) + 2, page_ + 1), all) : all;
}

Range<int> MapScreen::levelsShown() const {
    return {page_ * stopsAMap + 1, std::min((page_ + 1) * stopsAMap, standing().length())};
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
    const auto [first, last] = levelsShown();
    int stars = 0;
    for (int level = first; level <= last; ++level) stars += standing().bestAt(level).stars;
    return row(theme::gap, backButton(back()), label(world()->title(), theme::figure).grown(),
               row(theme::tight, label(outOf(stars, 3L * (last - first + 1))),
                   icon("star_full", theme::glyphSize))
                   .padded(theme::tight, 0));
}

Boxes MapScreen::actions() {
    const auto turner = [this](const char* name, int by, Key key, bool enabled) {
        return glyphButton({name, by < 0 ? tr("Previous") : tr("Next"), name,
                            [this, by] { turnPage(by); }, KeyPress{key}, enabled})
            .repeating();
    };
    return boxesOf(turner("previous", -1, Key::PageUp, page_ > 0),
                   text(isEndless() ? labelOf(mode_)
                                    : tr("World {number} of {worlds}",
                                         {{"number", page_ + 1}, {"worlds", pageCount()}}),
                        theme::small.centred()),
                   turner("next", 1, Key::PageDown, page_ + 1 < pageCount()),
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
    const auto [first, last] = levelsShown();
    for (int level = first; level <= last; ++level)
        painting.children.push_back(stop(level)
                                        .sized({side, side})
                                        .rounded(side / 2)
                                        .anchored(stopOn(shown, level - first)));
    const float frame = frameWidthIn(shape());
    return stack(list("map", std::move(painting).sized({height * mapAspect, height}), Axis::Across)
                     .about(std::to_string(page_)),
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
        .described(spokenList({tr("Level {number}", {{"number", level}}), state, hardMark(level)}));
}

void MapScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnPage(scroll->steps);
}

void MapScreen::drawStop(Surface& surface, Rect rect, int level, ControlState state) const {
    const bool isOpen = standing().isOpen(level);
    const bool isPointedAt = state.hovered || state.focused;
    const LevelStanding::Best best = standing().bestAt(level);
    if (level == offeredLevel())
        drawGlow(surface, rect.centre(), rect.width * 2.4F, theme::gold.faded(0.7F));
    drawIcon(surface, isOpen ? "map_stop" : "map_locked", rect.centre(),
             rect.width * (isPointedAt && !state.pressed ? 1.12F : 1));
    if (!hardMark(level).empty())
        drawIcon(surface, "emblem_flame", rect.at(0.92F, 0.14F), rect.width * 0.5F);
    surface.text(std::to_string(level), rect.centre(),
                 theme::figure.sized(sizeOfNumber(level, rect))
                     .in(isOpen ? theme::white : theme::muted.faded(0.7F))
                     .centred());
    if (best.stars > 0) drawStars(surface, best.stars, rect.at(0.5F, 1.02F), rect.width * 0.38F);
    if (level == offeredLevel()) {
        const float hop = 3 * std::sin(3 * shell().ambience().seconds);
        drawIcon(surface, "map_pin", rect.at(0.5F, -0.2F) + Point{0, hop}, rect.width * 0.75F);
    }
    if (!isPointedAt) return;
    const std::string words =
        factsOf({isEndless() ? labelOfLevel(mode_, level) : titleOfLevel(journeyLevel(level).card),
                 hardMark(level), best.stars > 0 ? grouped(best.score) : ""});
    const Rect room = placeOf("map").inset(tagAround(surface, words, {}).width / 2 + theme::gap, 0);
    drawTag(surface, words,
            {std::max(std::min(rect.centre().x, room.right()), room.x), rect.y - 12}, theme::white);
}

std::string MapScreen::hardMark(int level) const {
    return isEndless() && expeditionStop(level).isHard ? trc("difficulty", "Hard") : "";
}

/// One on the page that is shown, unless none there is open.
int MapScreen::offeredLevel() const {
    const Range<int> levels = levelsShown();
    const int level =
        shownLevel_ && levels.contains(*shownLevel_) ? *shownLevel_ : standing().nextAmong(levels);
    return standing().isOpen(level) ? level : standing().next();
}

void MapScreen::turnPage(int by) {
    page_ = std::clamp(page_ + by, 0, pageCount() - 1);
}

void MapScreen::play(int level) {
    if (!standing().isOpen(level))
        return shell().notify(tr("Win level {one} or {other} to open this one.",
                                 {{"one", level - 2}, {"other", level - 1}}));
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(mode_));
    if (waiting != nullptr && waiting->summary.level == level) return shell().resume(*waiting);
    shell().start({.mode = mode_, .seed = shell().offeredSeed(), .level = level});
}

} // namespace gemline::ui
