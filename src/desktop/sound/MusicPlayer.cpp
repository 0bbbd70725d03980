#include "desktop/sound/MusicPlayer.hpp"

#include "desktop/Assets.hpp"
#include "desktop/Sfml.hpp"

#include <algorithm>
#include <cmath>

namespace gemline::desktop {
namespace {

using Track = ui::MusicFader::Track;

void start(sf::Music& music, const Track& track) {
    sfml::openLoop(music, assetNamed("music/" + track.piece + ".ogg"));
    music.setVolume(0);
    music.play(); // Before the seek, which SFML 2.6 would undo.
    // To a whole second: SFML 2.5 can seek to between two channels' samples, and then never loops.
    const double offset = std::floor(std::fmod(track.seconds, music.getDuration().asSeconds()));
    if (offset > 0) music.setPlayingOffset(sf::seconds(static_cast<float>(offset)));
}

} // namespace

void MusicPlayer::play(const std::vector<Track>& tracks, float volume) {
    std::erase_if(streams_, [&](const auto& stream) {
        return std::ranges::count(tracks, stream.first, &Track::piece) == 0;
    });
    for (const Track& track : tracks) {
        const auto [stream, isNew] = streams_.try_emplace(track.piece);
        if (isNew) start(stream->second, track);
        stream->second.setVolume(volume * track.gain);
    }
}

} // namespace gemline::desktop
