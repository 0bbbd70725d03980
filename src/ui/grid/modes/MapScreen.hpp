#pragma once

#include "core/standing/JourneyStanding.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// The Journey, a world to a page.
class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, std::optional<int> shownLevel);

    [[nodiscard]] const World* world() const override;

private:
    /// A run of levels in one world.
    struct Page {
        const World* world;
        int first;
        int count;
    };

    [[nodiscard]] Controls controls() override;
    void react(const Input& input) override;
    void addStops(Form& form, Rect map);
    void drawStop(Surface& surface, Rect rect, int level, ControlState state) const;
    void drawHeader(Surface& surface, Rect rect) const;
    void turnPage(int by);
    void play(int level);
    [[nodiscard]] const Page& page() const { return pages_.at(page_); }
    [[nodiscard]] const JourneyStanding& standing() const { return profile().standing().journey(); }
    [[nodiscard]] int offeredLevel() const;

    std::optional<int> shownLevel_;
    std::vector<Page> pages_;
    std::size_t page_ = 0;
};

} // namespace gemline::ui
