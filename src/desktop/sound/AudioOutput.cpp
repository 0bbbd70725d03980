#include "desktop/sound/AudioOutput.hpp"

#include <iostream>
#include <vector>

namespace gemline::desktop {

void AudioOutput::advance(float seconds) {
    const std::vector<ui::Cue> cues = app_.takeCues();
    watchDevice(seconds);
    if (!needsDevice(!cues.empty())) return close();
    if (!device_ && retry_.mayTry()) open();
    if (!device_) return;
    for (const ui::Cue cue : cues)
        device_->play(cue, ui::voiceIn(app_.world().key, app_.settings().volume));
    playMusic(seconds);
}

bool AudioOutput::needsDevice(bool hasCues) const {
    const Settings& settings = app_.settings();
    if (settings.muted) return false;
    // A window in use keeps it between cues, which would otherwise each wait for it to open.
    if (app_.wantsMusic() && (settings.volume > 0 || settings.musicVolume > 0)) return true;
    return hasCues || music_.isPlaying() || (device_ && device_->isPlayingCues());
}

void AudioOutput::watchDevice(float seconds) {
    retry_.advance(seconds, device_ != nullptr);
    if (!device_ || device_->isStillThere(seconds)) return;
    close(); // At once, as SFML 2 streams to a lost device as fast as it can decode.
    if (retry_.noteFailure()) std::cerr << "gemline: the sound device was lost; looking for one\n";
}

void AudioOutput::open() {
    device_ = SoundDevice::open();
    if (!device_ && retry_.noteFailure())
        std::cerr << "gemline: no sound device was found; the game is silent until there is one\n";
}

void AudioOutput::close() {
    fader_.silence();
    music_.stop();
    device_.reset();
}

void AudioOutput::playMusic(float seconds) {
    const int volume = app_.settings().musicVolume;
    fader_.advance(seconds, app_.world().music, app_.wantsMusic() && volume > 0);
    music_.play(fader_.audibleTracks(), 100 * ui::gainOf(volume));
}

} // namespace gemline::desktop
