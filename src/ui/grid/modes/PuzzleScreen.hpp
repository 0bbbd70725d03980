#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Every puzzle as a picture of its board, by difficulty.
class PuzzleScreen final : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] const World* world() const override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box puzzleTile(int number);
};

} // namespace gemline::ui
