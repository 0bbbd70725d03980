#include "ui/versus/VersusPanels.hpp"

#include "ui/draw/Directions.hpp"
#include "ui/players/PlayerWidgets.hpp"
#include "ui/widgets/Panels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// A lit mark for each move that is left, and a green one for each that was free.
void drawMoveMarks(Surface& surface, Rect rect, const VersusPosition& position) {
    const int marks = position.rules.movesATurn + position.freeMoves;
    const float side = rect.height - 2;
    const float step = side + theme::tight + 1;
    for (int mark = 0; mark < marks; ++mark) {
        const Point centre = rect.centre() + Point{step * (real(mark) - real(marks - 1) / 2), 0};
        const bool isLeft = mark < position.movesLeft();
        const bool wasFree = mark >= position.rules.movesATurn;
        const Colour colour = wasFree ? theme::good : colourOf(position.mover);
        if (isLeft) {
            drawGlow(surface, centre, 2.4F * side, colour.faded(0.7F));
            drawDot(surface, centre, side, colour);
        } else {
            surface.outline(Rect::square(centre, side - 2), side, 1.5F, colour.faded(0.7F));
        }
    }
}

Box moveMarks(const VersusPosition& position, Seat seat, float height) {
    if (position.isOver() || position.mover != seat) return Box{}.fixedHeight(height);
    return drawing(
               [&position](Surface& surface, Rect rect) { drawMoveMarks(surface, rect, position); })
        .fixedHeight(height)
        .described(trn("{count} move left", "{count} moves left", position.movesLeft()));
}

/// Those that are over are dim, and the present one is bright.
void drawTurnMarks(Surface& surface, Rect rect, const VersusPosition& position) {
    for (int turn = 0; turn < 2 * position.rules.rounds; ++turn) {
        const int ahead = turn - position.turnsPlayed;
        const Colour colour = colourOf(ahead % 2 == 0 ? position.mover : other(position.mover));
        const Rect mark =
            rect.column(turn / 2, position.rules.rounds, theme::gap).column(turn % 2, 2, 2);
        const Colour shown =
            ahead > 0 ? theme::white.faded(0.16F) : colour.faded(ahead < 0 ? 0.5F : 1);
        surface.fill(ahead == 0 ? mark : mark.inset(0, 2), 4, {shown});
    }
}

/// A line along the inside of the board's shape.
void drawRim(Surface& surface, const Board& board, const BoardGeometry& geometry, float thickness,
             Colour colour) {
    const auto isOnBoard = [&](Cell cell) {
        return board.size().contains(cell) && !board.at(cell).isGap();
    };
    board.size().forEachCell([&](Cell cell) {
        for (const Direction side : allOf<Direction>()) {
            if (!isOnBoard(cell) || isOnBoard(neighbour(cell, side))) continue;
            const Point out = vectorOf(side);
            const Point middle =
                geometry.pointAt(placeOf(cell)) + out * ((geometry.cell - thickness) / 2);
            surface.fill(out.x == 0 ? Rect::around(middle, geometry.cell, thickness)
                                    : Rect::around(middle, thickness, geometry.cell),
                         0, {colour});
        }
    });
}

float portraitSideIn(Shape shape) {
    if (shape == Shape::Wide) return 112;
    return shape == Shape::Sideways ? 48 : 64;
}

/// It has what room is left, so that no sentence moves anything else.
Box versusNoteArea(std::string id, Box note) {
    return list(std::move(id), stack(std::move(note).down(Place::Start)).fitting())
        .tall(theme::controlSize, 3 * theme::controlSize)
        .grown();
}

Box uprightVersus(Rect area, BoardSize size, VersusParts parts) {
    constexpr float panelsHeight = 304;
    const auto half = [&](Seat seat) { return std::move(parts.plates[seat]).wide(0, 0).grown(); };
    Box words = column(theme::tight, std::move(parts.message), std::move(parts.notes[Seat::One]),
                       std::move(parts.notes[Seat::Two]));
    return column(theme::tight,
                  column(theme::tight, row(theme::tight, half(Seat::One), half(Seat::Two)),
                         std::move(parts.round).atLeast(0, 52))
                      .padded(theme::tight, 0),
                  spacer(),
                  boardBox({area.width, area.height - panelsHeight}, size, Shape::Upright),
                  versusNoteArea("message", std::move(words)).padded(theme::gap, 0).grown(6),
                  stack(std::move(parts.buttons)).padded(theme::tight, 0))
        .padded(0, theme::tight);
}

Box versusAbreast(Rect area, BoardSize size, VersusParts parts, Shape shape) {
    const bool isWide = shape == Shape::Wide;
    const float gap = isWide ? theme::gap : theme::tight;
    const float sideWidth = isWide ? 160 : 3 * theme::controlSize + 2 * theme::tight;
    const auto side = [&](Box box, Place place) {
        return stack(std::move(box).fitting().widthAtMost(210).heightAtMost(600).across(place))
            .wide(sideWidth, sideWidth)
            .grown();
    };
    Box left = column(gap, std::move(parts.plates[Seat::One]), std::move(parts.round),
                      versusNoteArea("message", column(gap, std::move(parts.message),
                                                       std::move(parts.notes[Seat::One]))));
    Box right = column(gap, std::move(parts.plates[Seat::Two]),
                       versusNoteArea("remark", std::move(parts.notes[Seat::Two])),
                       std::move(parts.buttons));
    return row(gap, side(std::move(left), Place::Fill),
               boardBox({area.width - 2 * sideWidth - 4 * gap, area.height - 2 * gap}, size, shape),
               side(std::move(right), Place::Fill))
        .padded(gap);
}

} // namespace

const World& worldOfVersus(const DuelDetails& game) {
    if (!game.arena.empty()) return worldNamed(game.arena);
    return worldAtStage(static_cast<std::int64_t>(game.seed % 600));
}

Box versusPlate(const Shell& shell, const Duel& game, const VersusView& view, Seat seat,
                Mood mood) {
    const Shape shape = shapeOf(shell.area());
    const bool isTall = shape == Shape::Wide || shape == Shape::Small;
    const bool isLit = !view.seen().isOver() && view.seen().mover == seat;
    const Colour light = colourOf(seat).faded(isLit ? 1 : 0);
    const float side = portraitSideIn(shape);
    TextStyle figure = theme::title.sized(shape == Shape::Wide ? 48 : 30).in(theme::gold).centred();
    figure.zoom = 1 + 0.25F * view.bump(seat);
    Boxes parts = boxesOf(
        portraitBox(portraitOf(shell.settings(), game, seat, mood), light.faded(0.9F))
            .sized({side, side})
            .centred(),
        column(0, nameLabel(shownName(game, seat), theme::strong.in(colourOf(seat)).centred()),
               nameLabel(grouped(view.score(seat)), figure).named(scoreIdOf(seat)),
               moveMarks(view.seen(), seat, isTall ? 18 : 14))
            .grown(isTall ? 0 : 1));
    if (!isTall && seat == Seat::Two) std::ranges::reverse(parts);
    return outlined(card(rowIf(!isTall, isTall ? theme::tight : 0, std::move(parts)),
                         isTall ? theme::gap : theme::tight),
                    light, 3)
        .fitting();
}

Box roundCard(const VersusPosition& position, const std::string& facts) {
    const bool isLast = position.round() == position.rules.rounds;
    const std::string round =
        isLast ? tr("Last round")
               : tr("Round {number} of {rounds}",
                    {{"number", position.round()}, {"rounds", position.rules.rounds}});
    Box marks = drawing([&position](Surface& surface, Rect rect) {
                    drawTurnMarks(surface, rect, position);
                })
                    .wide(120, 190)
                    .fixedHeight(10)
                    .down(Place::Centre);
    Box words =
        column(0, text(round, theme::strong.in(isLast ? theme::gold : theme::white).centred()),
               text(facts, theme::small.centred()));
    return card(wrap(theme::tight, std::move(words).down(Place::Centre).grown(),
                     std::move(marks).grown()))
        .padded(theme::gap, theme::tight + 2)
        .fitting();
}

Box versusMessage(std::string title, std::string words, Colour colour) {
    return card(column(0, text(std::move(title), theme::strong.in(colour).centred()),
                       text(std::move(words), theme::small.in(theme::white).centred())))
        .padded(theme::gap, theme::tight + 2)
        .live();
}

Box versusLayout(Rect area, BoardSize size, VersusParts parts) {
    const Shape shape = shapeOf(area);
    return shape == Shape::Upright ? uprightVersus(area, size, std::move(parts))
                                   : versusAbreast(area, size, std::move(parts), shape);
}

void drawTurnGlow(Surface& surface, const VersusView& view, Shape shape) {
    if (view.seen().isOver()) return;
    const Board& board = view.seen().grid.board;
    const BoardGeometry geometry = view.board().geometry();
    const Colour colour = colourOf(view.seen().mover);
    const float thickness = shape == Shape::Wide ? 4 : 3;
    drawRim(surface, board, geometry, 2 * thickness, colour.faded(0.3F));
    drawRim(surface, board, geometry, thickness, colour);
}

} // namespace gemline::ui
