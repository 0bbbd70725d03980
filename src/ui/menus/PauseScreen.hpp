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
    [[nodiscard]] Controls controls() override;
    void addThisGame(Controls& controls, Rect& room);
    void addPages(Controls& controls, Rect& room);
    void addExits(Controls& controls, Rect& room);
    [[nodiscard]] Control button(std::string glyph, std::string text, GameMenuItem item);
    [[nodiscard]] Control button(std::string glyph, std::string text, KeyPress key,
                                 Destination where);
    [[nodiscard]] Control giveUpButton();
    void warnIfItCounts() const;

    Session game_;
    std::function<void()> giveUp_;
    bool isConfirming_ = false;
};

} // namespace gemline::ui
