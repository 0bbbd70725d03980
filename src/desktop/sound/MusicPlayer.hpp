#pragma once

#include "ui/sound/MusicFader.hpp"

#include <SFML/Audio.hpp>

#include <map>
#include <string>
#include <vector>

namespace gemline::desktop {

/// Streams pieces of assets/music.
class MusicPlayer {
public:
    /// These and no others. `volume` is SFML's, from 0 to 100.
    void play(const std::vector<ui::MusicFader::Track>& tracks, float volume);
    void stop() { streams_.clear(); }
    [[nodiscard]] bool isPlaying() const { return !streams_.empty(); }

private:
    std::map<std::string, sf::Music> streams_;
};

} // namespace gemline::desktop
