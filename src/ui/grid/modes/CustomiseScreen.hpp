#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The board's size, colours and seed, beside a picture of the board that they give.
class CustomiseScreen final : public Screen {
public:
    CustomiseScreen(Shell& shell, Mode mode);

    /// The choices are remembered, whether or not a game is started.
    void leave() override;

private:
    [[nodiscard]] Box layout() override;

    [[nodiscard]] Box choices();
    const Board& previewBoard();

    GridSetup setup_;
    std::optional<std::pair<GridSetup, Board>>
        preview_; ///< Dealt again only when a choice changes.
};

} // namespace gemline::ui
