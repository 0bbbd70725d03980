#include "desktop/sound/AudioOutput.hpp"

#include "core/system/Streams.hpp"
#include "core/util/Entropy.hpp"
#include "desktop/Sfml.hpp"

#include <iostream>

namespace gemline::desktop {
namespace {

constexpr std::size_t mostVoices = 12;

/// Equal steps of the setting then sound about equal.
float loudnessOf(int volume) {
    return ui::real(volume * volume) / 100;
}

bool isPlaying(const sf::Sound& voice) {
    return voice.getStatus() == sf::SoundSource::Status::Playing;
}

} // namespace

AudioOutput::AudioOutput() {
    {
        // Without a card, ALSA, OpenAL and SFML would each complain at length.
        const platform::StandardErrorSilencer quiet;
        probe_.emplace(bufferFor({ui::Sound::Win}));
        probe_->setVolume(0);
        probe_->play();
        if (!sfml::foundSoundCard(*probe_)) {
            probe_.reset();
            buffers_.clear();
        }
    }
    if (!probe_) std::cerr << "gemline: no sound card was found, so the game is silent\n";
}

void AudioOutput::play(ui::Cue cue, int key, int volume) {
    if (!probe_) return;
    voices_.remove_if([](const sf::Sound& voice) { return !isPlaying(voice); });
    if (voices_.size() == mostVoices) voices_.pop_front();
    sf::Sound& voice = voices_.emplace_back(bufferFor(cue));
    // A few cents and a decibel or two, so that no two plays are quite alike.
    const auto jitter = [] { return ui::real(entropy().below(201) - 100) / 100; };
    voice.setPitch(std::exp2((ui::real(key) + 0.06F * jitter()) / 12));
    voice.setVolume(loudnessOf(volume) * (0.88F + 0.12F * jitter()));
    voice.play();
}

void AudioOutput::playMusic(const std::string& piece, int volume, float seconds) {
    if (probe_) music_.play(piece, loudnessOf(volume), seconds);
}

const sf::SoundBuffer& AudioOutput::bufferFor(ui::Cue cue) {
    const auto [entry, isNew] = buffers_.try_emplace(cue);
    if (isNew) sfml::loadMono(entry->second, ui::synthesise(cue), ui::samplesASecond);
    return entry->second;
}

} // namespace gemline::desktop
