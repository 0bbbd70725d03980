#pragma once

#include "ui/sound/Sound.hpp"
#include "ui/sound/Voice.hpp"

#include <SFML/Audio.hpp>

#include <list>
#include <map>
#include <memory>
#include <optional>

namespace gemline::desktop {

/// The system's sound device, and the cues that are playing on it. SFML opens the default one
/// with its first audio object and closes it with its last, so only when this and all music are
/// gone can another be opened.
class SoundDevice {
public:
    /// Null if there is none.
    static std::unique_ptr<SoundDevice> open();

    /// To be asked at each step, with the time since the last.
    [[nodiscard]] bool isStillThere(float seconds);

    void play(ui::Cue cue, ui::Voice voice);
    [[nodiscard]] bool isPlayingCues() const;

private:
    void startProbe();
    const sf::SoundBuffer& bufferFor(ui::Cue cue);

    sf::SoundBuffer silence_;
    std::map<ui::Cue, sf::SoundBuffer> buffers_;
    std::list<sf::Sound> voices_; ///< After the buffers, so that they are destroyed first.
    /// SFML does not say when a device goes away. This loop of silence stops when it does.
    std::optional<sf::Sound> probe_;
    sf::Time probeOffset_;
    float secondsStalled_ = 0;
};

} // namespace gemline::desktop
