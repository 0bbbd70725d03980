#pragma once

#include "ui/journey/Celebration.hpp"
#include "ui/journey/Trail.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The Journey's ending, in three scenes: the rivals' farewells, the crown, and the credits.
class JourneyWonScreen final : public Screen {
public:
    using Screen::Screen;

    bool advance(Tick tick) override { return celebration_.advance(tick, shell()); }
    [[nodiscard]] const World* world() const override {
        return &Trail(Mode::Journey).worldAt(journeyLength());
    }

private:
    enum class Scene : std::uint8_t { Rivals, Crown, Credits };

    [[nodiscard]] Box layout() override;
    void drawInFront(Surface& surface) const override { celebration_.draw(surface); }
    [[nodiscard]] Box rivals() const;
    [[nodiscard]] Box crown() const;
    [[nodiscard]] Box buttons();

    Scene scene_ = Scene::Rivals;
    Celebration celebration_{1};
};

} // namespace gemline::ui
