#include "ui/journey/MapScreen.hpp"

#include "core/grid/versus/Arenas.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/players/Characters.hpp"
#include "ui/players/StartDuel.hpp"
#include "ui/shell/PreparedLevels.hpp"
#include "words/Labels.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr float mapBarHeight = theme::controlSize + 2 * theme::tight + 2;
constexpr float walkStart = 0.35F;
constexpr float walkSeconds = 1;

float sizeOfNumber(int level, Rect stop) {
    if (level >= 100) return level >= 1000 ? theme::small.size : theme::body.size;
    return stop.width < 52 ? 20 : 24;
}

Box mapBar(Box content) {
    return stack(std::move(content))
        .padded(theme::tight)
        .painted([](Surface& surface, Rect rect) {
            surface.fill(rect, 0, {surface.palette.panel, surface.palette.deep});
        })
        .fixedHeight(mapBarHeight)
        .fitting();
}

std::string invitationTo(const World& world) {
    return tr("Face {name}", {{"name", rivalAt(rivalOfArena(world.name)).shownName()}});
}

std::string hardMarkIf(bool isHard) {
    return isHard ? trc("difficulty", "Hard") : "";
}

} // namespace

MapScreen::MapScreen(Shell& shell, to::Map request)
    : Screen(shell), trail_(request.mode),
      shownLevel_(request.level ? std::optional(std::min(*request.level, standing().length()))
                                : std::nullopt),
      page_(Trail::pageOf(shownLevel_.value_or(standing().next()))),
      walked_(request.walks ? std::optional(0.F) : std::nullopt) {}

void MapScreen::arrive() {
    if (trail_.isEndless()) shell().preparedLevels().prepare({trail_.mode(), offeredLevel()});
}

bool MapScreen::advance(Tick tick) {
    if (!walked_) return false;
    *walked_ += tick.sliding();
    if (*walked_ < 2 * walkStart + walkSeconds) return true;
    shell().sound({Sound::Select});
    choose(offeredLevel());
    return true;
}

/// An endless trail shows one world more than has been reached.
int MapScreen::pageCount() const {
    const int all = Trail::pageOf(standing().length()) + 1;
    return trail_.isEndless() ? std::clamp(Trail::pageOf(standing().next()) + 2, page_ + 1, all)
                              : all;
}

/// The map takes all the room that its bars leave: one bar or, upright, two.
Box MapScreen::layout() {
    const bool isUpright = shape() == Shape::Upright;
    const Point room = shell().area().size() - Point{0, (isUpright ? 2.F : 1.F) * mapBarHeight};
    Box top = isUpright ? header() : row(theme::tight, header().grown(), actions());
    return column(0, mapBar(std::move(top)), map(room).grown(),
                  isUpright ? mapBar(row(theme::tight, actions())) : nothing());
}

Box MapScreen::header() {
    const Action crown{"crown", outOf(standing().starsAmong(levelsShown()), 3L * stopsAMap), "star",
                       going(to::Crown{})};
    // The Expedition has the Journey's maps, and must not pass for it.
    const std::string title = trail_.isEndless() ? labelOf(trail_.mode()) : world()->title();
    return row(theme::gap, backButton(back()),
               text(title, shape() == Shape::Wide ? theme::figure : theme::strong)
                   .down(Place::Centre)
                   .grown(),
               button(crown, Look::Quiet).described(spokenList({tr("Your crown"), crown.text})));
}

Boxes MapScreen::actions() {
    const auto turner = [this](const char* name, int by, Key key, bool enabled) {
        return glyphButton({name, by < 0 ? tr("Previous") : tr("Next"), name,
                            [this, by] { turnPage(by); }, KeyPress{key}, enabled})
            .repeating();
    };
    const std::string place =
        trail_.isEndless()
            ? tr("World {number}", {{"number", page_ + 1}})
            : tr("World {number} of {worlds}", {{"number", page_ + 1}, {"worlds", pageCount()}});
    const bool isRoomy = shape() == Shape::Wide || shape() == Shape::Upright;
    return boxesOf(turner("previous", -1, Key::PageUp, page_ > 0),
                   text(place, theme::small.centred()).onlyIf(isRoomy),
                   turner("next", 1, Key::PageDown, page_ + 1 < pageCount()),
                   spacer().onlyIf(shape() == Shape::Upright),
                   primary({"play", tr("Play level {number}", {{"number", offeredLevel()}}), "",
                            [this] { choose(offeredLevel()); }}));
}

/// It covers its room. A little that is left over is cut off, and more is scrolled to.
Box MapScreen::map(Point room) {
    constexpr float mostToCut = 1.14F;
    const Point whole = Rect{0, 0, room.x, room.y}.covered(mapAspect).size();
    const Point size = whole.x * whole.y < mostToCut * room.x * room.y ? room : whole;
    Box painting = drawing([this](Surface& surface, Rect rect) {
        const ScopedClip clipped(surface, rect);
        surface.picture({fmt::format("maps/{}.jpg", world()->name)}, rect.covered(mapAspect), {});
        if (!trail_.isEndless()) drawSidePath(surface, rect.covered(mapAspect));
    });
    const float side = std::clamp(whole.y * 0.125F, theme::controlSize, 76.F);
    const auto place = [&](Box stop, Point at) {
        painting.children.push_back(
            std::move(stop).sized({side, side}).rounded(side / 2).anchored(at));
    };
    for (int level = levelsShown().least; level <= levelsShown().most; ++level)
        place(stop(level), trail_.placeOf(level));
    if (!trail_.isEndless()) place(rivalStop(), trail_.placeOfRival(page_));
    painting.children.push_back(walker(side));
    for (Box& child : painting.children) {
        if (!child.anchor) continue;
        child.anchor = Point{0.5F + (child.anchor->x - 0.5F) * whole.x / size.x,
                             0.5F + (child.anchor->y - 0.5F) * whole.y / size.y};
    }
    return list("map", std::move(painting).sized(size),
                size.x > room.x + 1 ? Axis::Across : Axis::Down)
        .about(std::to_string(page_))
        .flush();
}

Box MapScreen::stop(int level) {
    Box box = tile("level." + std::to_string(level), [this, level] { choose(level); }, {});
    box.control.paint = [this, level](Surface& surface, Rect rect, ControlState state) {
        drawStop(surface, rect, level, state);
    };
    const std::string state = standing().isOpen(level)
                                  ? countOfStars(standing().bestAt(level).stars)
                                  : trc("spoken", "locked");
    return std::move(box)
        .scrolledTo(level == offeredLevel())
        .described(spokenList(
            {tr("Level {number}", {{"number", level}}), state, hardMarkIf(trail_.isHard(level))}));
}

Box MapScreen::rivalStop() {
    Box box = tile("rival", [this] { faceRival(); }, {});
    box.control.paint = [this](Surface& surface, Rect rect, ControlState state) {
        drawRival(surface, rect, state.hovered || state.focused);
    };
    return std::move(box).described(
        spokenList({invitationTo(*world()), isRivalOpen() ? "" : trc("spoken", "locked"),
                    isRivalBeaten() ? trc("spoken", "done") : ""}));
}

bool MapScreen::isRivalBeaten() const {
    return profile().standing().duels().arenasWon().contains(world()->name);
}

void MapScreen::drawRival(Surface& surface, Rect rect, bool isPointedAt) const {
    const bool isBeaten = isRivalBeaten();
    if (isRivalOpen() && !isBeaten)
        drawGlow(surface, rect.centre(), rect.width * 2.2F, theme::seatTwo.faded(0.8F));
    drawIcon(surface, portraitOf(rivalOfArena(world()->name), isBeaten ? Mood::Upset : Mood::Calm),
             rect.centre(), rect.width * (isPointedAt ? 1.2F : 1.08F),
             isRivalOpen() ? theme::pure : theme::muted.towards(theme::night, 0.5F));
    if (isBeaten) drawTick(surface, rect.at(0.88F, 0.88F), theme::good);
    if (!isBeaten) drawIcon(surface, "emblem_swords", rect.at(0.9F, 0.9F), rect.width / 2);
    if (isPointedAt) drawName(surface, rect, invitationTo(*world()));
}

/// The player's portrait stands over the level on offer, and hops there from the one before.
Box MapScreen::walker(float side) const {
    const int level = offeredLevel();
    if (!levelsShown().contains(level)) return nothing();
    const float way = walked_ ? progressOf(*walked_, walkStart, walkSeconds) : 1;
    const Point from = levelsShown().contains(level - 1) ? trail_.placeOf(level - 1)
                                                         : Point{0, trail_.placeOf(level).y};
    const float hop = way < 1 ? 12 * std::abs(std::sin(4 * pi * way))
                              : 3 * std::sin(3 * shell().ambience().seconds);
    return drawing([hop, portrait = portraitOf(shell().settings(), {}, Seat::One)](Surface& surface,
                                                                                   Rect rect) {
               const Point centre = rect.at(0.5F, -0.32F) - Point{0, hop};
               drawChevron(surface, centre + Point{0, 0.42F * rect.width}, {0, 1},
                           rect.width * 0.3F, theme::gold);
               drawDot(surface, centre, rect.width * 0.86F, theme::gold);
               drawIcon(surface, portrait, centre, rect.width * 0.82F);
           })
        .named("walker")
        .sized({side, side})
        .anchored(from + (trail_.placeOf(level) - from) * easeInOut(way));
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
    if (trail_.isHard(level))
        drawIcon(surface, "emblem_flame", rect.at(0.92F, 0.14F), rect.width * 0.5F);
    surface.text(std::to_string(level), rect.centre(),
                 theme::figure.sized(sizeOfNumber(level, rect))
                     .in(isOpen ? theme::white : theme::muted.faded(0.7F))
                     .centred());
    if (best.stars > 0) drawStars(surface, best.stars, rect.at(0.5F, 1.02F), rect.width * 0.38F);
    if (!isPointedAt) return;
    const std::string name = trail_.isEndless() ? labelOfLevel(trail_.mode(), level)
                                                : titleOfLevel(journeyLevel(level).card);
    drawName(surface, rect, factsOf({name, hardMarkIf(trail_.isHard(level))}));
}

void MapScreen::drawName(Surface& surface, Rect stop, const std::string& words) const {
    const Rect room = placeOf("map").inset(tagAround(surface, words, {}).width / 2 + theme::gap, 0);
    drawTag(surface, words,
            {std::max(std::min(stop.centre().x, room.right()), room.x), stop.bottom() + 22},
            theme::white);
}

void MapScreen::drawSidePath(Surface& surface, Rect map) const {
    const Point from = trail_.placeOf(levelsShown().most);
    const Point span = trail_.placeOfRival(page_) - from;
    for (const float share : {0.36F, 0.5F, 0.64F}) {
        const Point place = from + span * share;
        drawDot(surface, map.at(place.x, place.y), 11, theme::shadow.faded(0.7F));
        drawDot(surface, map.at(place.x, place.y), 7, isRivalOpen() ? theme::gold : theme::muted);
    }
}

/// One on the page that is shown, unless none there is open.
int MapScreen::offeredLevel() const {
    const Range<int> levels = levelsShown();
    const int level =
        shownLevel_ && levels.contains(*shownLevel_) ? *shownLevel_ : standing().nextAmong(levels);
    return standing().isOpen(level) ? level : standing().next();
}

void MapScreen::turnPage(int by) {
    walked_.reset();
    page_ = std::clamp(page_ + by, 0, pageCount() - 1);
}

void MapScreen::choose(int level) {
    walked_.reset();
    if (!standing().isOpen(level))
        return shell().notify(tr("Win level {one} or {other} to open this one.",
                                 {{"one", level - 2}, {"other", level - 1}}));
    shell().go(to::LevelIntro{trail_.mode(), level});
}

void MapScreen::faceRival() {
    walked_.reset();
    if (!isRivalOpen())
        return shell().notify(
            tr("Win level {number} to meet this world's rival.", {{"number", levelsShown().most}}));
    startArena(shell(), world()->name);
}

} // namespace gemline::ui
