#pragma once

#include "ui/Screen.hpp"

namespace gemline::ui {

class TitleScreen final : public Screen {
public:
    /// `seed` is offered to the set-up screens.
    TitleScreen(Shell& shell, std::optional<Seed> seed) : Screen(shell), seed_(seed) {}

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void addGameButtons(Controls& controls, GameKind kind, Rect card);
    void setUp(GameKind kind);

    std::optional<Seed> seed_;
    std::optional<std::array<std::optional<Session>, 2>> unfinished_; ///< By GameKind, once read.
};

} // namespace gemline::ui
