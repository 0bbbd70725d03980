#include "desktop/Program.hpp"

#include "core/system/Platform.hpp"
#include "desktop/FrameLog.hpp"
#include "desktop/Window.hpp"
#include "desktop/sound/AudioOutput.hpp"

#include <chrono>
#include <iostream>

namespace gemline::desktop {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Just under a 60 Hz screen's period, so that vertical sync sets the pace where there is any.
constexpr auto frameTime = 16ms;
// A still picture is not redrawn, which is what keeps an idle game cheap.
constexpr auto idlePollTime = 50ms;
constexpr auto idleAfter = 2s;

/// The standard library's sleep keeps to the 16 ms tick of Windows, and so would halve the frame
/// rate. SFML's asks for a finer one.
void sleepUntil(Clock::time_point time) {
    const auto wait = std::chrono::duration_cast<std::chrono::microseconds>(time - Clock::now());
    sf::sleep(sf::microseconds(wait.count()));
}

class Loop {
public:
    explicit Loop(ui::App& app) : app_(app), window_(app, *desktop_) {}

    void run() {
        while (app_.isRunning()) step();
        window_.keepPlacement();
    }

private:
    void step() {
        const auto now = Clock::now();
        // Time passes before input arrives, so that what the input starts begins at its beginning.
        const float seconds =
            std::chrono::duration<float>(now - std::exchange(lastStep_, now)).count();
        app_.advance(seconds);
        const bool heard = window_.passOnEvents(seconds);
        if (platform::isAskedToEnd()) app_.quit();
        window_.followSettings(seconds);
        if ((app_.advance(0) || heard) && app_.isRunning()) draw(now);
        passOnOutput(seconds);
        sleepUntil(now + (now - lastFrame_ < idleAfter ? frameTime : idlePollTime));
    }

    void draw(Clock::time_point now) {
        const bool isAmbient = app_.isOnlyAmbient();
        window_.draw();
        frameLog_.noteFrame(isAmbient);
        lastFrame_ = now;
    }

    void passOnOutput(float seconds) {
        for (const std::string& trouble : app_.takeWarnings()) std::cerr << trouble << '\n';
        const Settings& settings = app_.settings();
        const std::vector<ui::Cue> cues = app_.takeCues();
        if (settings.muted) return speaker_.reset();
        if (!speaker_) speaker_.emplace();
        for (const ui::Cue cue : cues) speaker_->play(cue, app_.world().key, settings.volume);
        speaker_->playMusic(app_.world().music, settings.musicVolume, seconds);
    }

    ui::App& app_;
    std::unique_ptr<Desktop> desktop_ = Desktop::connect(); ///< Before SFML tries the display.
    Window window_;
    std::optional<AudioOutput> speaker_;
    FrameLog frameLog_;
    Clock::time_point lastStep_ = Clock::now();
    Clock::time_point lastFrame_;
};

} // namespace

void runInWindow(ui::App& app) {
    platform::catchRequestsToEnd();
    Loop(app).run();
}

} // namespace gemline::desktop
