#pragma once

#include "ui/shell/GameMenu.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// It covers the board, so a paused clock gives no time to think.
class PauseScreen final : public Screen {
public:
    PauseScreen(Shell& shell, Session game, std::function<void()> giveUp)
        : Screen(shell), game_(std::move(game)), giveUp_(std::move(giveUp)) {}

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box thisGame();
    [[nodiscard]] Box elsewhere();
    [[nodiscard]] Box entry(Action action, Look look = Look::Quiet) const;
    [[nodiscard]] Box entry(std::string id, std::string text, std::string glyph,
                            GameMenuItem item) const;
    [[nodiscard]] Box reviewButton();
    [[nodiscard]] Box giveUpButton();
    void warnIfItCounts() const;

    Session game_;
    std::function<void()> giveUp_;
    bool isConfirming_ = false;
};

} // namespace gemline::ui
