#include "desktop/Program.hpp"

#include "desktop/FrameLog.hpp"
#include "desktop/Window.hpp"
#include "desktop/sound/Speaker.hpp"

#include <chrono>
#include <iostream>
#include <thread>

namespace gemline::desktop {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// A still picture is not redrawn, which is what keeps an idle game cheap.
constexpr auto frameTime = 16'667us;
constexpr auto idlePollTime = 50ms;
constexpr auto idleAfter = 2s;

class Loop {
public:
    Loop(ui::App& app, DisplayConnection& display) : app_(app), window_(app, display) {}

    void step() {
        const auto now = Clock::now();
        // Time passes before input arrives, so that what the input starts begins at its beginning.
        const float seconds =
            std::chrono::duration<float>(now - std::exchange(lastStep_, now)).count();
        app_.advance(seconds);
        const bool heard = window_.passOnEvents();
        if (platform::isAskedToEnd()) app_.quit();
        window_.followSettings();
        if ((app_.advance(0) || heard) && app_.isRunning()) draw(now);
        passOnOutput(seconds);
        std::this_thread::sleep_until(now +
                                      (now - lastFrame_ < idleAfter ? frameTime : idlePollTime));
    }

private:
    void draw(Clock::time_point now) {
        const bool isAmbient = app_.isOnlyAmbient();
        window_.draw();
        frameLog_.noteFrame(isAmbient);
        lastFrame_ = now;
    }

    void passOnOutput(float seconds) {
        for (const std::string& trouble : app_.takeTroubles()) std::cerr << trouble << '\n';
        const Settings& settings = app_.settings();
        const std::vector<ui::Cue> cues = app_.takeCues();
        if (settings.muted) return speaker_.reset();
        if (!speaker_) speaker_.emplace();
        for (const ui::Cue cue : cues) speaker_->play(cue, app_.world().key, settings.volume);
        speaker_->playMusic(app_.world().music, settings.musicVolume, seconds);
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
