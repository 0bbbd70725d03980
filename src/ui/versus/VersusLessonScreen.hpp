#pragma once

#include "ui/shell/Screen.hpp"
#include "ui/versus/VersusPanels.hpp"

namespace gemline::ui {

/// Teaches Versus in three moves, and then starts the game that was asked for.
class VersusLessonScreen final : public Screen {
public:
    VersusLessonScreen(Shell& shell, VersusSetup next);

    bool advance(Tick tick) override { return view_.advance(tick); }
    [[nodiscard]] const World* world() const override { return &worldOfVersus(game_); }

private:
    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;

    /// That of the moves that have been seen.
    [[nodiscard]] std::size_t step() const;
    /// Empty while the gems move, and at the end.
    [[nodiscard]] std::optional<Swap> awaited() const;
    [[nodiscard]] Box message() const;
    void finish();

    VersusSetup next_;
    VersusSession game_;
    VersusView view_;
    bool hasStrayed_ = false;
};

} // namespace gemline::ui
