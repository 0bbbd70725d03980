#include "ui/grid/PuzzleScreen.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {

Controls PuzzleScreen::controls() {
    Form form(shell().area(), {720, 520}, "Puzzles", back());
    form.note(puzzleProgress(records_), 1);
    for (Control& button : puzzleButtons(shell(), records_, form.body()))
        form.add(std::move(button));
    return form.done();
}

std::string puzzleProgress(const Records& records) {
    return fmt::format(
        "{} of {} solved. Solved puzzles are lit; * marks one solved with a hint or undo.",
        records.puzzles.size(), puzzleCount());
}

Controls puzzleButtons(Shell& shell, const Records& records, Rect room) {
    constexpr int columns = 8;
    const int rows = (puzzleCount() + columns - 1) / columns;
    Controls buttons;
    for (int index = 0; index < puzzleCount(); ++index) {
        const int number = index + 1;
        const auto solved = records.solved(number);
        buttons.push_back(
            {.look = solved ? Look::Chosen : Look::Button,
             .rect = room.row(index / columns, rows, theme::gap)
                         .column(index % columns, columns, theme::gap),
             .text = fmt::format("{}{}", number, solved && solved->assisted ? "*" : ""),
             .press = [&shell, number] { shell.start({.mode = Mode::Puzzle, .puzzle = number}); },
             .wantsFocus = number == records.nextPuzzle()});
    }
    return buttons;
}

} // namespace gemline::ui
