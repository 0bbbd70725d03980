#pragma once

#include "core/standing/LevelStanding.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The Journey or the Expedition, a world to a page.
class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, to::Map request);

    void arrive() override;
    [[nodiscard]] const World* world() const override;

private:
    [[nodiscard]] Box layout() override;
    void react(const Input& input) override;
    [[nodiscard]] Box map(float height);
    [[nodiscard]] Box stop(int level);
    [[nodiscard]] Box header();
    [[nodiscard]] Boxes actions();
    void drawStop(Surface& surface, Rect rect, int level, ControlState state) const;
    void turnPage(int by);
    void play(int level);
    [[nodiscard]] const LevelStanding& standing() const {
        return profile().standing().levelsOf(mode_);
    }
    [[nodiscard]] bool isEndless() const { return rulesOf(mode_).generatesLevels(); }
    [[nodiscard]] int pageCount() const;
    [[nodiscard]] Range<int> levelsShown() const;
    /// Empty unless the level is one of the hard ones.
    [[nodiscard]] std::string hardMark(int level) const;
    [[nodiscard]] int offeredLevel() const;

    Mode mode_;
    std::optional<int> shownLevel_;
    int page_;
};

} // namespace gemline::ui
