#pragma once

#include "desktop/sound/MusicPlayer.hpp"
#include "ui/sound/Sound.hpp"

#include <SFML/Audio.hpp>

#include <list>
#include <map>
#include <optional>

namespace gemline::desktop {

/// Plays cues and music. Creating one opens the sound card, so a muted game has none.
class AudioOutput {
public:
    /// With no sound card it says so in one line, and stays silent.
    AudioOutput();

    /// `key` is in semitones. Volumes are the settings'.
    void play(ui::Cue cue, int key, int volume);
    /// To be called at each step, with the time since the last.
    void playMusic(const std::string& piece, int volume, float seconds);

private:
    const sf::SoundBuffer& bufferFor(ui::Cue cue);

    MusicPlayer music_;
    std::map<ui::Cue, sf::SoundBuffer> buffers_;
    std::list<sf::Sound> voices_; ///< After the buffers, so that they are destroyed first.
    /// Empty if there is no card. Otherwise kept, as SFML 3 closes the card with its last sound.
    std::optional<sf::Sound> probe_;
};

} // namespace gemline::desktop
