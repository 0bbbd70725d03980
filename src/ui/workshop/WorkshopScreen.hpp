#pragma once

#include "ui/shell/Screen.hpp"
#include "ui/workshop/EditorBoard.hpp"

#include <memory>

namespace gemline::ui {

/// The level editor. Whatever changes the level is saved and rated before the next frame.
class WorkshopScreen final : public Screen {
public:
    WorkshopScreen(Shell& shell, const to::Workshop& request);

    bool advance(Tick tick) override;
    void followProfile() override;
    void leave() override;
    [[nodiscard]] const World* world() const override;
    [[nodiscard]] bool showsNotices() const override { return sheet_ == Sheet::Board; }

private:
    enum class Sheet : std::uint8_t { Board, Details, Difficulty };

    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;

    [[nodiscard]] Box besideTheBoard();
    [[nodiscard]] Box aroundTheBoard();
    [[nodiscard]] Box boardIn(Point room) const;
    [[nodiscard]] Box ratingTile();
    [[nodiscard]] Box detailsTile();
    [[nodiscard]] Box message() const;
    [[nodiscard]] std::string advice() const;
    [[nodiscard]] Boxes tools();
    [[nodiscard]] Action trying();
    [[nodiscard]] Box difficultyForm();
    [[nodiscard]] Box sheet(std::string title, Box body, float width);
    [[nodiscard]] std::function<void()> showing(Sheet sheet);
    [[nodiscard]] BoardGeometry geometry() const;
    [[nodiscard]] LevelEditor& editor() const { return bench_->editor; }

    void saveAndRate();
    void save();
    void tryIt();
    void tune(Difficulty wanted);
    bool receiveTuning();

    std::shared_ptr<Workbench> bench_;
    Level saved_;
    LiveRating rating_;
    EditorBoard board_{*bench_, rating_};
    Job<Tuning> tuning_;
    std::optional<Difficulty> wanted_;
    bool triesOnceTuned_ = false;
    Sheet sheet_ = Sheet::Board;
};

} // namespace gemline::ui
