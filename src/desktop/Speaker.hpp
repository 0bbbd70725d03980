#pragma once

#include "ui/sound/Sound.hpp"

#include <SFML/Audio.hpp>

#include <list>
#include <map>

namespace gemline::desktop {

/// Plays cues. Creating one opens the sound card, so a muted game has none.
class Speaker {
public:
    /// With no sound card it says so in one line, and stays silent.
    Speaker();

    void play(ui::Cue cue, int volume);

private:
    const sf::SoundBuffer& bufferFor(ui::Cue cue);

    std::map<ui::Cue, sf::SoundBuffer> buffers_;
    std::list<sf::Sound> voices_; ///< After the buffers, so that they are destroyed first.
    bool works_ = false;
};

} // namespace gemline::desktop
