#pragma once

#include "core/standing/JourneyStanding.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The Journey, a world to a page.
class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, std::optional<int> shownLevel);

    [[nodiscard]] const World* world() const override;

private:
    /// A run of levels in one world.
    struct Stretch {
        const World* world;
        int first;
        int count;
    };

    [[nodiscard]] Box layout() override;
    void react(const Input& input) override;
    [[nodiscard]] Box map(float height);
    [[nodiscard]] Box stop(int level);
    [[nodiscard]] Box header();
    [[nodiscard]] Boxes actions();
    void drawStop(Surface& surface, Rect rect, int level, ControlState state) const;
    void turnPage(int by);
    void play(int level);
    [[nodiscard]] const Stretch& stretch() const { return pages_.at(page_); }
    [[nodiscard]] const JourneyStanding& standing() const { return profile().standing().journey(); }
    [[nodiscard]] int offeredLevel() const;

    std::optional<int> shownLevel_;
    std::vector<Stretch> pages_;
    std::size_t page_ = 0;
};

} // namespace gemline::ui
