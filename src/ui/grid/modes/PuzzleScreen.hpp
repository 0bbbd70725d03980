#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// Every puzzle as a picture of its board, by difficulty.
class PuzzleScreen final : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] const World* world() const override;

private:
    [[nodiscard]] Controls controls() override;
    void addPuzzle(Form& form, Rect rect, int number);

    bool hasRevealedNext_ = false;
};

} // namespace gemline::ui
