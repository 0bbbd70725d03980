#include "ui/sound/MusicFader.hpp"

#include "support/Catch.hpp"

#include <cmath>
#include <string>

namespace gemline::test {
namespace {

/// In steps that a float holds exactly.
void fadeFor(ui::MusicFader& fader, float seconds, const std::string& piece, bool isWanted = true) {
    for (int step = 0; step < static_cast<int>(seconds * 16); ++step)
        fader.advance(1.F / 16, piece, isWanted);
}

ui::MusicFader::Track onlyTrackOf(const ui::MusicFader& fader) {
    REQUIRE(fader.audibleTracks().size() == 1);
    return fader.audibleTracks().front();
}

} // namespace

TEST_CASE("Music fades out, streams nothing meanwhile, and fades in where it was") {
    ui::MusicFader fader;
    fadeFor(fader, 20, "cavern");
    CHECK(onlyTrackOf(fader).gain == 1);
    fadeFor(fader, 0.5F, "cavern", false);
    CHECK(onlyTrackOf(fader).gain == 0.25F);
    fadeFor(fader, 0.5F, "cavern", false);
    CHECK(fader.audibleTracks().empty());

    fadeFor(fader, 600, "cavern", false);
    fadeFor(fader, 0.25F, "cavern");
    CHECK(onlyTrackOf(fader).gain < 0.1F);
    CHECK(std::abs(onlyTrackOf(fader).seconds - 21.25) < 0.2);
}

TEST_CASE("Music that is cut off keeps its place too") {
    ui::MusicFader fader;
    fadeFor(fader, 20, "cavern");
    fader.silence();
    CHECK(fader.audibleTracks().empty());
    fadeFor(fader, 0.25F, "cavern");
    CHECK(onlyTrackOf(fader).gain < 0.1F);
    CHECK(std::abs(onlyTrackOf(fader).seconds - 20.25) < 0.2);
}

TEST_CASE("Another piece begins at its beginning") {
    ui::MusicFader fader;
    fadeFor(fader, 20, "cavern");
    SECTION("In a crossfade of even power") {
        fadeFor(fader, 0.75F, "forge");
        const auto tracks = fader.audibleTracks();
        REQUIRE(tracks.size() == 2);
        CHECK(std::abs(std::hypot(tracks[0].gain, tracks[1].gain) - 1) < 0.03F);
        fadeFor(fader, 1, "forge");
    }
    SECTION("Alone, if the last had faded out") {
        fadeFor(fader, 2, "cavern", false);
        fadeFor(fader, 0.25F, "forge");
    }
    CHECK(onlyTrackOf(fader).piece == "forge");
    CHECK(onlyTrackOf(fader).seconds < 2);
}

} // namespace gemline::test
