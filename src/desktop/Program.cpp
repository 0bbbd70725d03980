#include "desktop/Program.hpp"

#include "desktop/FrameLog.hpp"
#include "desktop/Speaker.hpp"
#include "desktop/Window.hpp"

#include <chrono>
#include <iostream>
#include <thread>

namespace gemline::desktop {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// A still picture is not redrawn, which is what keeps an idle game cheap.
constexpr auto frameTime = 16'667us;
constexpr auto idlePollTime = 40ms;
constexpr auto idleAfter = 2s;

class Loop {
public:
    Loop(ui::App& app, DisplayConnection& display) : app_(app), window_(app, display) {}

    void step() {
        const auto now = Clock::now();
        // Time passes before input arrives, so that what the input starts begins at its beginning.
        app_.advance(std::chrono::duration<float>(now - std::exchange(lastStep_, now)).count());
        const bool heard = window_.passOnEvents();
        if (platform::isAskedToEnd()) app_.quit();
        window_.followSettings();
        if ((app_.advance(0) || heard) && app_.isRunning()) draw(now);
        passOnOutput();
        std::this_thread::sleep_until(now +
                                      (now - lastFrame_ < idleAfter ? frameTime : idlePollTime));
    }

private:
    void draw(Clock::time_point now) {
        window_.draw();
        frameLog_.noteFrame();
        lastFrame_ = now;
    }

    void passOnOutput() {
        for (const std::string& trouble : app_.takeTroubles()) std::cerr << trouble << '\n';
        if (!speaker_ && !app_.settings().muted) speaker_.emplace();
        for (const ui::Cue cue : app_.takeCues()) {
            if (speaker_) speaker_->play(cue, app_.settings().volume);
        }
    }

    ui::App& app_;
    Window window_;
    std::optional<Speaker> speaker_;
    FrameLog frameLog_;
    Clock::time_point lastStep_ = Clock::now();
    Clock::time_point lastFrame_;
};

} // namespace

void runInWindow(ui::App& app, DisplayConnection& display) {
    platform::catchRequestsToEnd();
    Loop loop(app, display);
    while (app.isRunning()) loop.step();
}

} // namespace gemline::desktop
