#include "ui/sound/MusicFader.hpp"

#include <algorithm>
#include <cmath>

namespace gemline::ui {
namespace {

constexpr float crossfadeSeconds = 1.5F;
constexpr float musicFadeSeconds = 1;

float steppedLevel(float level, bool rises, float step) {
    return std::clamp(level + (rises ? step : -step), 0.F, 1.F);
}

} // namespace

void MusicFader::advance(float seconds, const std::string& piece, bool isWanted) {
    if (level_ > 0) {
        crossfade(seconds, piece);
    } else {
        // In silence there is nothing to fade from.
        std::erase_if(layers_, [&](const Layer& layer) { return layer.piece != piece; });
        if (layers_.empty()) layers_.push_back({piece});
        layers_.front().share = 1;
    }
    level_ = steppedLevel(level_, isWanted, seconds / musicFadeSeconds);
}

std::vector<MusicFader::Track> MusicFader::audibleTracks() const {
    std::vector<Track> tracks;
    if (level_ == 0) return tracks;
    tracks.reserve(layers_.size());
    // The powers of a crossfade sum to one, and a squared level sounds as if it fell evenly.
    for (const Layer& layer : layers_)
        tracks.push_back({layer.piece, std::sqrt(layer.share) * level_ * level_, layer.seconds});
    return tracks;
}

void MusicFader::crossfade(float seconds, const std::string& piece) {
    for (Layer& layer : layers_) {
        layer.share = steppedLevel(layer.share, layer.piece == piece, seconds / crossfadeSeconds);
        layer.seconds += seconds;
    }
    std::erase_if(layers_,
                  [&](const Layer& layer) { return layer.share == 0 && layer.piece != piece; });
    if (std::ranges::count(layers_, piece, &Layer::piece) == 0) layers_.push_back({piece});
}

} // namespace gemline::ui
