#pragma once

#include <string>
#include <vector>

namespace gemline::ui {

/// Which pieces of music are to be heard, how loud and how far on. It fades from each piece to the
/// next, and out and in again, keeping its place meanwhile.
class MusicFader {
public:
    struct Track {
        std::string piece;
        float gain = 0;     ///< From 0 to 1.
        double seconds = 0; ///< How long it has played, over all its loops.
    };

    void advance(float seconds, const std::string& piece, bool isWanted);
    /// At once, as when there is nothing to play on. It will fade in again.
    void silence() { level_ = 0; }

    /// None once it has faded out.
    [[nodiscard]] std::vector<Track> audibleTracks() const;

private:
    struct Layer {
        std::string piece;
        float share = 0; ///< Of the power, in a crossfade.
        double seconds = 0;
    };

    void crossfade(float seconds, const std::string& piece);

    std::vector<Layer> layers_;
    float level_ = 0; ///< Of all together, from 0 to 1.
};

} // namespace gemline::ui
