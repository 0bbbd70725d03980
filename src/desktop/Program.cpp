#include "desktop/Program.hpp"

#include "core/system/Platform.hpp"
#include "desktop/ControlLog.hpp"
#include "desktop/FrameLog.hpp"
#include "desktop/Window.hpp"
#include "desktop/sound/AudioOutput.hpp"
#include "ui/app/FramePacer.hpp"

#include <chrono>
#include <iostream>
#include <memory>
#include <string>
#include <utility>

namespace gemline::desktop {
namespace {

using Clock = ui::FramePacer::Clock;
using Drawn = ui::FramePacer::Drawn;

/// The standard library's sleep keeps to the 16 ms tick of Windows, and so would halve the frame
/// rate. SFML's asks for a finer one.
void sleepUntil(Clock::time_point time) {
    const auto wait = std::chrono::duration_cast<std::chrono::microseconds>(time - Clock::now());
    sf::sleep(sf::microseconds(wait.count()));
}

class Loop {
public:
    explicit Loop(ui::App& app) : app_(app) {}

    void run() {
        desktop_->onSessionEnd([this] { shutDown(); });
        while (app_.isRunning()) step();
        desktop_->onSessionEnd({});
        shutDown();
    }

private:
    void step() {
        const auto now = Clock::now();
        // Time passes before input arrives, so that what the input starts begins at its beginning.
        const float seconds =
            std::chrono::duration<float>(now - std::exchange(lastStep_, now)).count();
        app_.advance(seconds);
        const bool hadEvents = window_.passOnEvents(seconds);
        if (platform::isAskedToEnd()) app_.quit();
        window_.followSettings(seconds);
        const bool isStale = (app_.advance(0) || hadEvents) && app_.isRunning();
        const Drawn drawn = isStale ? draw() : Drawn::Nothing;
        printWarnings();
        audio_.advance(seconds);
        if (drawn == Drawn::Action) pacer_.setRefreshRate(desktop_->refreshRate());
        sleepUntil(pacer_.nextStep(now, drawn));
    }

    Drawn draw() {
        const bool isAmbient = app_.isOnlyAmbient();
        window_.draw();
        controlLog_.noteFrame(app_);
        frameLog_.noteFrame(isAmbient);
        return isAmbient ? Drawn::Ambient : Drawn::Action;
    }

    void printWarnings() {
        for (const std::string& warning : app_.takeWarnings()) std::cerr << warning << '\n';
    }

    /// It asks nothing of the display, which may be gone.
    void shutDown() {
        window_.keepPlacement();
        app_.shutDown();
        printWarnings();
    }

    ui::App& app_;
    std::unique_ptr<Desktop> desktop_ = Desktop::connect(); ///< Before SFML tries the display.
    Window window_{app_, *desktop_};
    AudioOutput audio_{app_};
    ControlLog controlLog_;
    FrameLog frameLog_;
    ui::FramePacer pacer_;
    Clock::time_point lastStep_ = Clock::now();
};

} // namespace

void runInWindow(ui::App& app) {
    platform::catchRequestsToEnd();
    Loop(app).run();
}

} // namespace gemline::desktop
