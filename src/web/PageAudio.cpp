#include "web/PageAudio.hpp"

#include "ui/sound/Voice.hpp"

#include <vector>

namespace gemline::web {

void PageAudio::advance(ui::App& app, float seconds) {
    const std::vector<ui::Cue> cues = app.takeCues();
    const Settings& settings = app.settings();
    if (!speakers_.call<bool>("follow", !settings.muted)) return fader_.silence();
    for (const ui::Cue cue : cues) play(cue, app);
    fader_.advance(seconds, app.world().music, app.wantsMusic() && settings.musicVolume > 0);
    playMusic(settings.musicVolume);
}

void PageAudio::play(ui::Cue cue, const ui::App& app) {
    const auto [entry, isNew] = buffers_.try_emplace(cue);
    if (isNew) {
        const std::vector<std::int16_t> samples = ui::synthesise(cue);
        entry->second = speakers_.call<emscripten::val>(
            "bufferOf", emscripten::typed_memory_view(samples.size(), samples.data()),
            ui::samplesASecond);
    }
    const ui::Voice voice = ui::voiceIn(app.world().key, app.settings().volume);
    speakers_.call<void>("play", entry->second, voice.pitch, voice.gain);
}

void PageAudio::playMusic(int volume) {
    auto tracks = emscripten::val::array();
    for (const ui::MusicFader::Track& audible : fader_.audibleTracks()) {
        auto track = emscripten::val::object();
        // By its name in assets/, whatever format the site has it in.
        track.set("name", "music/" + audible.piece + ".ogg");
        track.set("gain", audible.gain * ui::gainOf(volume));
        track.set("seconds", audible.seconds);
        tracks.call<void>("push", track);
    }
    speakers_.call<void>("playMusic", tracks);
}

} // namespace gemline::web
