#include "desktop/sound/MusicPlayer.hpp"

#include "desktop/Sfml.hpp"

#include <algorithm>
#include <cmath>

namespace gemline::desktop {

void MusicPlayer::play(const std::string& piece, float volume, float seconds) {
    constexpr float fadeSeconds = 1.5F;
    if (volume <= 0) return playing_.clear();
    if (std::ranges::count(playing_, piece, &Playing::piece) == 0) {
        Playing& next = playing_.emplace_back();
        next.piece = piece;
        sfml::openLoop(next.music, assetNamed("music/" + piece + ".ogg"));
        next.music.setVolume(0);
        next.music.play();
    }
    for (Playing& any : playing_) {
        any.presence = std::clamp(
            any.presence + (any.piece == piece ? seconds : -seconds) / fadeSeconds, 0.F, 1.F);
        any.music.setVolume(volume * std::sqrt(any.presence)); // The two powers then sum to one.
    }
    playing_.remove_if([&](const Playing& any) { return any.presence == 0 && any.piece != piece; });
}

} // namespace gemline::desktop
