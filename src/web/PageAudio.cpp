#include "web/PageAudio.hpp"

#include "ui/shell/Background.hpp"
#include "ui/sound/Voice.hpp"

#include <vector>

namespace gemline::web {

void PageAudio::advance(ui::App& app, float seconds) {
    const std::vector<ui::Cue> cues = app.takeCues();
    const Settings& settings = app.settings();
    if (!speakers_.call<bool>("follow", !settings.muted)) return fader_.silence();
    if (!std::exchange(hasPreparedCues_, true)) prepareCascadeCues();
    for (const ui::Cue cue : cues) play(cue, app);
    fader_.advance(seconds, app.world().music, app.wantsMusic() && settings.musicVolume > 0);
    playMusic(settings.musicVolume);
}

void PageAudio::play(ui::Cue cue, const ui::App& app) {
    const ui::Voice voice = ui::voiceIn(app.world().key, app.settings().volume);
    speakers_.call<void>("play", bufferFor(cue), voice.pitch, voice.gain);
}

/// Each takes milliseconds to synthesise, and a first cascade would want several in one frame.
void PageAudio::prepareCascadeCues() {
    using enum ui::Sound;
    std::vector<ui::Cue> cues{{Swap}, {Made}, {Flame}, {Star}, {Prism}, {Nova}, {Combo}};
    for (int step = 0; step <= ui::highestStep; ++step)
        cues.insert(cues.end(), {{Match, step}, {Praise, step}});
    ui::runInBackground([this, cues]() mutable {
        bufferFor(cues.back());
        cues.pop_back();
        return cues.empty();
    });
}

const emscripten::val& PageAudio::bufferFor(ui::Cue cue) {
    const auto [entry, isNew] = buffers_.try_emplace(cue);
    if (!isNew) return entry->second;
    const std::vector<std::int16_t> samples = ui::synthesise(cue);
    return entry->second = speakers_.call<emscripten::val>(
               "bufferOf", emscripten::typed_memory_view(samples.size(), samples.data()),
               ui::samplesASecond);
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
