#pragma once

#include "ui/journey/Trail.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The Journey or the Expedition, a world to a page.
class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, to::Map request);

    void arrive() override;
    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override {
        return &trail_.worldAt(levelsShown().least);
    }
    [[nodiscard]] Rect hiddenScenery() const override { return placeOf("map"); }

private:
    [[nodiscard]] Box layout() override;
    void react(const Input& input) override;
    [[nodiscard]] Box map(Point room);
    [[nodiscard]] Box stop(int level);
    [[nodiscard]] Box rivalStop();
    [[nodiscard]] Box walker(float side) const;
    [[nodiscard]] Box header();
    [[nodiscard]] Boxes actions();
    void drawStop(Surface& surface, Rect rect, int level, ControlState state) const;
    [[nodiscard]] bool isRivalBeaten() const;
    void drawRival(Surface& surface, Rect rect, bool isPointedAt) const;
    void drawName(Surface& surface, Rect stop, const std::string& words) const;
    void drawSidePath(Surface& surface, Rect map) const;
    void turnPage(int by);
    void choose(int level);
    void faceRival();

    [[nodiscard]] const LevelStanding& standing() const {
        return profile().standing().levelsOf(trail_.mode());
    }
    [[nodiscard]] int pageCount() const;
    [[nodiscard]] Range<int> levelsShown() const { return Trail::levelsOn(page_); }
    [[nodiscard]] int offeredLevel() const;
    [[nodiscard]] bool isRivalOpen() const { return standing().furthest() >= levelsShown().most; }

    Trail trail_;
    std::optional<int> shownLevel_;
    int page_;
    std::optional<float> walked_; ///< In seconds, while the player's portrait is on its way.
};

} // namespace gemline::ui
