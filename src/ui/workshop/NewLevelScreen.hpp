#pragma once

#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What to begin a level from: a blank board, a generated level, or one of the Journey's.
class NewLevelScreen final : public Screen {
public:
    explicit NewLevelScreen(Shell& shell);

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box generatedTile();
    void generate();
    void beginFrom(Level level);

    Job<Level> job_;
    std::optional<Level> generated_;
};

} // namespace gemline::ui
