#include "ui/grid/board/FixturePainter.hpp"

#include "core/grid/rules/Belts.hpp"
#include "core/grid/rules/Countdowns.hpp"
#include "core/grid/rules/Portals.hpp"
#include "ui/controls/Input.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

/// Clockwise from the right, which is how the pictures point.
int quarterTurnsTo(Direction direction) {
    using enum Direction;
    constexpr auto turns =
        std::to_array<Entry<Direction, int>>({{Right, 0}, {Down, 1}, {Left, 2}, {Up, 3}});
    return lookUp(turns, direction);
}

void drawFixturePicture(Surface& surface, std::string_view name, Rect rect, int quarterTurns = 0,
                        Colour tint = {}) {
    surface.picture({fmt::format("pictures/fixture_{}.png", name)}, rect,
                    {tint, real(quarterTurns) * pi / 2});
}

void drawBelt(Surface& surface, Rect square, const Board& board, Cell cell, Direction onwards) {
    const auto behind = beltBehind(board, cell);
    const int out = quarterTurnsTo(onwards);
    const int in = behind ? quarterTurnsTo(swapBetween(cell, *behind).value().direction) : out + 2;
    if ((in + out) % 2 == 0) {
        drawFixturePicture(surface, "belt", square, out);
    } else {
        // Unturned, the corner joins the bottom edge and the next one clockwise.
        drawFixturePicture(surface, "belt_turn", square, ((out + 1) % 4 == in ? out : in) - 1);
    }
    if (!behind) drawFixturePicture(surface, "hatch", square, in);
    if (!beltAhead(board, cell)) drawFixturePicture(surface, "hatch", square, out);
}

/// The arrows light up one after another, the way that the belt runs, and ride on it when it does.
void drawBeltArrow(Surface& surface, const BoardGeometry& geometry, Cell cell, Direction onwards,
                   const FixtureMotion& motion) {
    const Point way = vectorOf(onwards);
    const float along = placeOf(cell).x * way.x + placeOf(cell).y * way.y;
    const float dimming = 0.5F + 0.5F * std::sin(1.2F * along - 4 * motion.ambience.seconds);
    const Point place = placeOf(cell) + way * (0.46F + 0.3F * thereAndBack(motion.beltStep));
    drawFixturePicture(
        surface, "arrow", Rect::square(geometry.pointAt(place), geometry.cell * 0.34F),
        quarterTurnsTo(onwards), Colour{}.faded(1 - 0.45F * dimming * motion.ambience.liveliness));
}

/// 1 for the bottom edge of its cell, and -1 for the top.
float edgeOfPortal(Fixture end) {
    return end.kind == Fixture::Kind::Entrance ? 1 : -1;
}

void drawPortal(Surface& surface, Rect square, Fixture end, Ambience ambience) {
    const Rect mouth = square.moved({0, edgeOfPortal(end) * 0.44F * square.height});
    const Colour colour = colourOfPortal(end.number);
    // Twins breathe together.
    const float breath = std::sin(2.5F * ambience.seconds + 1.6F * real(end.number));
    const Paint wash{colour.faded(0.05F), colour.faded(0.5F)};
    surface.fill(square, 0, edgeOfPortal(end) > 0 ? wash : Paint{wash.bottom, wash.top});
    surface.light(Light::Glow, Rect::around(mouth.centre(), square.width * 1.7F, square.height),
                  {colour.faded(0.55F + 0.25F * breath * ambience.liveliness)});
    drawFixturePicture(surface, "portal", mouth.inset(-0.04F * square.width),
                       edgeOfPortal(end) > 0 ? 0 : 2, colour);
}

/// The runes keep to opposite corners, since an entrance may stand right over an exit.
void drawPortalMarks(Surface& surface, Rect square, Fixture end) {
    const float edge = edgeOfPortal(end);
    const Colour colour = colourOfPortal(end.number);
    drawFixturePicture(surface, "arrow",
                       Rect::square(square.at(0.5F, 0.5F + 0.5F * edge), square.width * 0.28F),
                       quarterTurnsTo(Direction::Down), colour);
    drawFixturePicture(
        surface, fmt::format("rune{}", end.number),
        Rect::square(square.at(0.5F - 0.32F * edge, 0.5F + 0.36F * edge), square.width * 0.36F), 0,
        colour);
}

void drawSpringCount(Surface& surface, Rect square, Fixture spring, SpringClock clock) {
    if (rulesOf(spring).gives == Terrain::Relic && !clock.givesRelics) return;
    if (square.width < smallestCellWithACount) return;
    // In the corner that a fuse's count leaves free.
    const Point corner = square.at(0.2F, 0.8F);
    drawFixturePicture(surface, "plate", Rect::square(corner, square.width * 0.44F));
    drawCount(surface, movesUntilGift(spring, clock.movesMade), corner, square.width, theme::gold);
    drawTile(surface, sampleOf(rulesOf(spring).gives),
             {square.at(0.17F, 0.4F), square.width * 0.42F});
}

bool hasOrGivesRelics(const Board& board) {
    bool found = board.countOf(Terrain::Relic) > 0;
    board.size().forEachCell(
        [&](Cell cell) { found |= rulesOf(board.fixtureAt(cell)).gives == Terrain::Relic; });
    return found;
}

void drawRelicExits(Surface& surface, const BoardGeometry& geometry, const Board& board) {
    if (!board.hasTerrain() || !hasOrGivesRelics(board)) return;
    geometry.size.forEachCell([&](Cell cell) {
        if (board.at(cell).isGap() || board.fixtureAt(cell).kind == Fixture::Kind::Entrance ||
            !isAtBottom(board, cell))
            return;
        drawFixturePicture(
            surface, "exit",
            Rect::square(geometry.squareAt(placeOf(cell)).at(0.5F, 1.04F), geometry.cell * 0.36F));
    });
}

} // namespace

Colour colourOfPortal(int number) {
    return theme::portals.at(static_cast<std::size_t>(number - portalNumbers.least));
}

void drawFixturesUnderPieces(Surface& surface, const BoardGeometry& geometry, const Board& board,
                             const FixtureMotion& motion) {
    if (!board.hasFixtures()) return;
    geometry.size.forEachCell([&](Cell cell) {
        const FixtureRules& rules = rulesOf(board.fixtureAt(cell));
        const Rect square = geometry.squareAt(placeOf(cell));
        if (rules.carries) drawBelt(surface, square, board, cell, *rules.carries);
        if (rules.gives != Terrain::None)
            drawFixturePicture(surface, rules.gives == Terrain::Fuse ? "spring_fuse" : "spring",
                               square.inset(-0.04F * square.width));
    });
    geometry.size.forEachCell([&](Cell cell) {
        if (const Fixture end = board.fixtureAt(cell); end.isPortalEnd())
            drawPortal(surface, geometry.squareAt(placeOf(cell)), end, motion.ambience);
    });
}

void drawFixturesOverPieces(Surface& surface, const BoardGeometry& geometry, const Board& board,
                            const FixtureMotion& motion) {
    drawRelicExits(surface, geometry, board);
    if (!board.hasFixtures()) return;
    geometry.size.forEachCell([&](Cell cell) {
        const Fixture fixture = board.fixtureAt(cell);
        const Rect square = geometry.squareAt(placeOf(cell));
        if (const auto onwards = rulesOf(fixture).carries)
            drawBeltArrow(surface, geometry, cell, *onwards, motion);
        if (rulesOf(fixture).gives != Terrain::None && motion.springs)
            drawSpringCount(surface, square, fixture, *motion.springs);
        if (fixture.isPortalEnd()) drawPortalMarks(surface, square, fixture);
    });
}

} // namespace gemline::ui
