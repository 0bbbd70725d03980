#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The list of puzzles, with those that are solved marked.
class PuzzleScreen final : public Screen {
public:
    explicit PuzzleScreen(Shell& shell) : Screen(shell), records_(shell.data().records()) {}

private:
    [[nodiscard]] Controls controls() override;

    Records records_;
};

/// "3 of 48 solved".
std::string puzzleProgress(const Records& records);

/// One button a puzzle, filling `room`. It starts that puzzle.
Controls puzzleButtons(Shell& shell, const Records& records, Rect room);

} // namespace gemline::ui
