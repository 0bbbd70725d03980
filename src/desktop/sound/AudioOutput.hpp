#pragma once

#include "desktop/sound/MusicPlayer.hpp"
#include "desktop/sound/SoundDevice.hpp"
#include "ui/app/App.hpp"
#include "ui/sound/MusicFader.hpp"
#include "ui/sound/RetryTimer.hpp"

#include <memory>

namespace gemline::desktop {

/// Plays an App's cues and music. The sound device is open only while there may be something to
/// hear, since even silence costs CPU to mix. Without one it says so in one line, and keeps trying.
class AudioOutput {
public:
    explicit AudioOutput(ui::App& app) : app_(app) {}

    /// To be called at each step, with the time since the last.
    void advance(float seconds);

private:
    [[nodiscard]] bool needsDevice(bool hasCues) const;
    void watchDevice(float seconds);
    void open();
    void close();
    void playMusic(float seconds);

    ui::App& app_;
    std::unique_ptr<SoundDevice> device_;
    ui::RetryTimer retry_;
    ui::MusicFader fader_;
    MusicPlayer music_;
};

} // namespace gemline::desktop
