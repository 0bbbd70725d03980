#include "ui/grid/modes/MapScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/util/Content.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gemline::ui {
namespace {

constexpr float mapAspect = 16.F / 9;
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
    return page().world;
}

Controls MapScreen::controls() {
    const Rect area = shell().area();
    const float width = std::min(
        {area.width - 2 * theme::margin, (area.height - 166) * mapAspect + 2 * frameWidth, 1100.F});
    Form form(area, {width, (width - 2 * frameWidth) / mapAspect + 2 * frameWidth + 98},
              page().world->title, back(), Look::Hidden);
    form.action(Look::Primary, fmt::format("Play level {}", offeredLevel()),
                [this] { play(offeredLevel()); })
        .wantsFocus = true;
    const Rect turner = form.footer().atMost(220, theme::controlHeight + 4);
    const auto turn = [this](int by) { turnPage(by); };
    form.pageTurner(turner.column(0, 4), -1, page_ > 0, turn);
    form.pageTurner(turner.column(3, 4), 1, page_ + 1 < pages_.size(), turn);
    const Rect map = form.body().inset(frameWidth);
    form.add(drawing(map, [this, map, turner, header = form.header()](Surface& surface) {
        surface.picture({fmt::format("maps/{}.jpg", page().world->name)}, map, {});
        drawFrame(surface, page().world->frame(), map);
        drawHeader(surface, header);
        surface.text(fmt::format("World {} of {}", page_ + 1, pages_.size()), turner.centre(),
                     theme::strong.centred().outlined());
    }));
    addStops(form, map);
    return form.done();
}

void MapScreen::react(const Input& input) {
    if (const auto* scroll = std::get_if<Scroll>(&input)) turnPage(scroll->steps);
}

void MapScreen::addStops(Form& form, Rect map) {
    for (int index = 0; index < page().count; ++index) {
        const int level = page().first + index;
        const Point stop = stopOn(*page().world, index);
        const Rect rect = Rect::square(map.at(stop.x, stop.y), map.width * 0.075F);
        form.add({.look = Look::Tile,
                  .rect = rect,
                  .press = [this, level] { play(level); },
                  .paint = [this, rect,
                            level](Surface& surface,
                                   ControlState state) { drawStop(surface, rect, level, state); }});
    }
}

void MapScreen::drawStop(Surface& surface, Rect rect, int level, ControlState state) const {
    const bool isOpen = standing().isOpen(level);
    const bool isPointedAt = state.hovered || state.focused;
    const JourneyStanding::Best best = standing().bestAt(level);
    if (level == offeredLevel())
        drawGlow(surface, rect.centre(), rect.width * 2.4F, theme::gold.faded(0.7F));
    drawIcon(surface, isOpen ? "map_stop" : "map_locked", rect.centre(),
             rect.width * (isPointedAt && !state.pressed ? 1.12F : 1));
    if (state.focused) surface.outline(rect.inset(-5), rect.width, 2.5F, theme::focus);
    surface.text(std::to_string(level), rect.centre(),
                 theme::figure.in(isOpen ? theme::white : theme::muted.faded(0.7F)).centred());
    if (best.stars > 0) drawStars(surface, best.stars, rect.at(0.5F, 1.02F), rect.width * 0.38F);
    if (level == offeredLevel()) {
        const float hop = 3 * std::sin(3 * shell().ambience().seconds);
        drawIcon(surface, "map_pin", rect.at(0.5F, -0.2F) + Point{0, hop}, rect.width * 0.75F);
    }
    if (!isPointedAt) return;
    const std::string& title = journeyLevel(level).card.title;
    const std::string words =
        best.stars > 0 ? fmt::format("{} · {}", title, grouped(best.score)) : title;
    const float halfWidth = surface.widthOf(words, theme::strong) / 2;
    drawTag(surface, words,
            {std::clamp(rect.centre().x, halfWidth + 8, shell().area().width - halfWidth - 8),
             rect.y - 12},
            theme::white);
}

void MapScreen::drawHeader(Surface& surface, Rect rect) const {
    int stars = 0;
    for (int index = 0; index < page().count; ++index)
        stars += standing().bestAt(page().first + index).stars;
    drawIcon(surface, "star_full", rect.cutRight(32, 4).centre(), 32);
    drawLabel(surface, fmt::format("{} / {}", stars, 3 * page().count), rect,
              theme::figure.right());
}

/// One on the page that is shown, unless none there is open.
int MapScreen::offeredLevel() const {
    const Range<int> levels{page().first, page().first + page().count - 1};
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
        return shell().notify(
            fmt::format("Win level {} or {} to open this one.", level - 2, level - 1));
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(Mode::Journey));
    if (waiting != nullptr && waiting->summary.level == level) return shell().resume(*waiting);
    shell().start({.mode = Mode::Journey, .seed = shell().offeredSeed(), .level = level});
}

} // namespace gemline::ui
