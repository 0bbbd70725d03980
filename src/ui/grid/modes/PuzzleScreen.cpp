#include "ui/grid/modes/PuzzleScreen.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/modes/PuzzleLessons.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

struct PuzzleGroup {
    Message name;
    int first;
};

constexpr auto puzzleGroups =
    std::to_array<PuzzleGroup>({{msgc("puzzles", "Lessons"), 1},
                                {msgc("puzzles", "Easy"), puzzleLessons.size() + 1},
                                {msgc("puzzles", "Tricky"), 19},
                                {msgc("puzzles", "Hard"), 31},
                                {msgc("puzzles", "Fiendish"), 43}});

constexpr float puzzleSide = 96;

} // namespace

const World* PuzzleScreen::world() const {
    return &worldNamed(lookOf(Mode::Puzzle).world);
}

Box PuzzleScreen::layout() {
    Boxes sections;
    for (const PuzzleGroup& group : puzzleGroups) {
        const int last = &group == &puzzleGroups.back() ? puzzleCount() : (&group + 1)->first - 1;
        Boxes tiles;
        for (int number = group.first; number <= last; ++number)
            tiles.push_back(puzzleTile(number));
        sections.push_back(column(theme::tight, label(tr(group.name), theme::figure),
                                  grid(theme::gap, puzzleSide, std::move(tiles), 6)));
    }
    return page(
        {.title = trc("heading", "Puzzles"),
         .body = column(theme::loose, std::move(sections)),
         .aside = tag(outOf(std::ssize(profile().records().puzzles), puzzleCount()), theme::gold),
         .width = 800});
}

Box PuzzleScreen::puzzleTile(int number) {
    const auto solved = profile().records().solved(number);
    const Colour colour = solved && solved->assisted ? theme::muted : theme::gold;
    const bool isNext = number == profile().records().nextPuzzle();
    Box caption =
        row(theme::tight, label(grouped(number), theme::strong.in(solved ? colour : theme::white)),
            glyph("tick", colour, 16).onlyIf(solved.has_value()),
            text(countOfMoves(puzzle(number).rules.moveLimit), theme::small.right()).grown());
    Box board = drawing([number](Surface& surface, Rect rect) {
                    drawThumbnail(surface, rect, puzzle(number).board);
                }).fixedHeight(puzzleSide);
    Box face = outlined(well(column(2, std::move(caption), std::move(board)), theme::tight + 2),
                        isNext ? theme::focus : colour.faded(solved ? 1 : 0), 2);
    return tile(
               "puzzle." + std::to_string(number),
               [this, number] { shell().start({.mode = Mode::Puzzle, .puzzle = number}); },
               std::move(face))
        .described(spokenList(
            {tr("Puzzle {number}", {{"number", number}}), solved ? trc("spoken", "done") : ""}))
        .focused(isNext)
        .scrolledTo(isNext);
}

} // namespace gemline::ui
