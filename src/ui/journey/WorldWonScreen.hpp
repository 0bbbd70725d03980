#pragma once

#include "ui/journey/Celebration.hpp"
#include "ui/journey/Trail.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The moment after a world's last level is first won: its stars, its jewel, and its rival.
class WorldWonScreen final : public Screen {
public:
    WorldWonScreen(Shell& shell, to::WorldWon request) : Screen(shell), level_(request.level) {}

    bool advance(Tick tick) override { return celebration_.advance(tick, shell()); }
    [[nodiscard]] const World* world() const override {
        return &Trail(Mode::Journey).worldAt(level_);
    }

private:
    [[nodiscard]] Box layout() override;
    void drawInFront(Surface& surface) const override { celebration_.draw(surface); }
    [[nodiscard]] Box jewelNews() const;
    [[nodiscard]] Box rival() const;

    int level_;
    Celebration celebration_{2};
};

} // namespace gemline::ui
