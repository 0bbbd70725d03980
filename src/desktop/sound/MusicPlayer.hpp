#pragma once

#include <SFML/Audio.hpp>

#include <list>
#include <string>

namespace gemline::desktop {

/// Streams one piece of assets/music at a time, and fades from each to the next.
class MusicPlayer {
public:
    /// `volume` is SFML's, from 0 to 100. At 0 nothing is streamed.
    void play(const std::string& piece, float volume, float seconds);

private:
    struct Playing {
        std::string piece;
        sf::Music music;
        float presence = 0; ///< From 0 to 1.
    };

    std::list<Playing> playing_;
};

} // namespace gemline::desktop
