#pragma once

#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Stands in for a game or a file that is being made ready in the background.
class WaitingScreen final : public Screen {
public:
    WaitingScreen(Shell& shell, OpenRequest request);

    bool advance(Tick tick) override;
    [[nodiscard]] bool isWaiting() const override { return job_.isRunning(); }

private:
    [[nodiscard]] Box layout() override;
    void finishIfReady();
    [[nodiscard]] bool waitsForProfile() const;
    void takeIn(OpenedGame& game);
    void takeIn(const ProfileImport& progress);

    Job<Opened> job_;
    std::optional<Opened> opened_;
    FailureHandler onFailure_;
    float seconds_ = 0;
};

} // namespace gemline::ui
