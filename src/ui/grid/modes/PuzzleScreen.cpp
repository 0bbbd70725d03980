#include "ui/grid/modes/PuzzleScreen.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "ui/controls/ControlPainter.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/modes/PuzzleLessons.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

struct Group {
    std::string_view name;
    int first;
};

constexpr auto groups = std::to_array<Group>({{"Lessons", 1},
                                              {"Easy", puzzleLessons.size() + 1},
                                              {"Tricky", 19},
                                              {"Hard", 31},
                                              {"Fiendish", 43}});
constexpr int columns = 6;
constexpr float headingHeight = 34;
constexpr float tileHeight = 128;

void drawPuzzle(Surface& surface, Rect rect, int number,
                const std::optional<SolvedPuzzle>& solved) {
    const GridPosition position = puzzle(number);
    drawWell(surface, rect);
    Rect inside = rect.inset(7, 5);
    const Rect caption = inside.cutTop(20, 2);
    drawLabel(surface, std::to_string(number), caption,
              theme::strong.in(solved ? theme::gold : theme::white));
    drawLabel(surface, counted(position.rules.moveLimit, "move"), caption, theme::small.right());
    drawThumbnail(surface, inside, position.board);
    if (!solved) return;
    surface.outline(rect, theme::radius, 2, solved->assisted ? theme::muted : theme::gold);
    drawTick(surface, inside.at(0, 0) + Point{11, 12},
             solved->assisted ? theme::muted : theme::gold);
}

} // namespace

const World* PuzzleScreen::world() const {
    return &worldNamed(lookOf(Mode::Puzzle).world);
}

Controls PuzzleScreen::controls() {
    Form form(shell().area(), {800, 900}, "Puzzles", back());
    form.add(drawing(form.header(), [this, header = form.header()](Surface& surface) {
        drawLabel(surface,
                  fmt::format("{} of {} solved", profile().records().puzzles.size(), puzzleCount()),
                  header, theme::strong.right().outlined());
    }));
    const auto lastOf = [](const Group& group) {
        return &group == &groups.back() ? puzzleCount() : (&group + 1)->first - 1;
    };
    float height = 0;
    for (const Group& group : groups)
        height += headingHeight + real(rowsFor(lastOf(group) - group.first + 1, columns)) *
                                      (tileHeight + theme::gap);
    Rect list = scroller().place(form.body().inset(-8), height);
    for (const Group& group : groups) {
        const Rect heading = list.cutTop(headingHeight).inset(4, 0);
        form.add(scroller().inList(drawing(heading, [heading, &group](Surface& surface) {
            drawLabel(surface, group.name, heading, theme::figure);
        })));
        Rect line;
        for (int number = group.first; number <= lastOf(group); ++number) {
            if ((number - group.first) % columns == 0) line = list.cutTop(tileHeight, theme::gap);
            addPuzzle(form, line.column((number - group.first) % columns, columns, theme::gap),
                      number);
        }
    }
    return form.done();
}

void PuzzleScreen::addPuzzle(Form& form, Rect rect, int number) {
    const bool isNext = number == profile().records().nextPuzzle();
    if (isNext && !std::exchange(hasRevealedNext_, true)) scroller().reveal(rect);
    form.add(scroller().inList(
        {.look = Look::Tile,
         .rect = rect,
         .press = [this, number] { shell().start({.mode = Mode::Puzzle, .puzzle = number}); },
         .wantsFocus = isNext,
         .paint =
             [this, rect, number, isNext](Surface& surface, ControlState state) {
                 drawPuzzle(surface, rect, number, profile().records().solved(number));
                 if (isNext) surface.outline(rect, theme::radius, 2, surface.palette.accent);
                 drawState(surface, rect, theme::radius, state);
             }}));
}

} // namespace gemline::ui
