#pragma once

#include "ui/journey/Trail.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// The card before a level of the Journey or the Expedition. A retry does not pass through it.
class LevelIntroScreen final : public Screen {
public:
    LevelIntroScreen(Shell& shell, to::LevelIntro request);

    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override { return &trail_.worldAt(number_); }

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box facts() const;
    [[nodiscard]] Box news() const;
    [[nodiscard]] Box best() const;
    [[nodiscard]] const UnfinishedGame* waitingGame() const;
    void play();

    Trail trail_;
    int number_;
    std::optional<Level> level_; ///< Empty while it is being generated.
};

} // namespace gemline::ui
