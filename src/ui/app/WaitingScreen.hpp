#pragma once

#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Stands in for a game that is being made ready on another thread.
class WaitingScreen final : public Screen {
public:
    WaitingScreen(Shell& shell, GameRequest request);

    bool advance(Tick tick) override;
    [[nodiscard]] bool isWaiting() const override { return job_.isRunning(); }

private:
    [[nodiscard]] Box layout() override;
    void finishIfReady();

    Job<OpenedGame> job_;
    std::function<void(const FileError&)> onFailure_;
    float seconds_ = 0;
};

} // namespace gemline::ui
