#include "desktop/sound/SoundDevice.hpp"

#include "core/system/Streams.hpp"
#include "desktop/Sfml.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gemline::desktop {
namespace {

constexpr std::size_t mostVoices = 12;

bool isPlaying(const sf::Sound& voice) {
    return voice.getStatus() == sf::SoundSource::Status::Playing;
}

} // namespace

std::unique_ptr<SoundDevice> SoundDevice::open() {
    // Without a device, ALSA, OpenAL and SFML would each complain at length.
    const platform::StandardErrorSilencer quiet;
    auto device = std::make_unique<SoundDevice>();
    device->startProbe();
    if (!sfml::foundSoundDevice(*device->probe_)) device.reset();
    return device;
}

bool SoundDevice::isStillThere(float seconds) {
    const sf::Time before = std::exchange(probeOffset_, probe_->getPlayingOffset());
    secondsStalled_ = probeOffset_ == before ? secondsStalled_ + seconds : 0;
    return !sfml::lostSoundDevice(*probe_, secondsStalled_);
}

void SoundDevice::play(ui::Cue cue, ui::Voice voice) {
    voices_.remove_if([](const sf::Sound& sound) { return !isPlaying(sound); });
    if (voices_.size() == mostVoices) voices_.pop_front();
    sf::Sound& sound = voices_.emplace_back(bufferFor(cue));
    sound.setPitch(voice.pitch);
    sound.setVolume(100 * voice.gain);
    sound.play();
}

bool SoundDevice::isPlayingCues() const {
    return std::ranges::any_of(voices_, isPlaying);
}

void SoundDevice::startProbe() {
    sfml::loadMono(silence_, std::vector<std::int16_t>(ui::samplesASecond), ui::samplesASecond);
    probe_.emplace(silence_);
    probe_->setVolume(0);
    sfml::setLooping(*probe_);
    probe_->play();
}

const sf::SoundBuffer& SoundDevice::bufferFor(ui::Cue cue) {
    const auto [entry, isNew] = buffers_.try_emplace(cue);
    if (isNew) sfml::loadMono(entry->second, ui::synthesise(cue), ui::samplesASecond);
    return entry->second;
}

} // namespace gemline::desktop
