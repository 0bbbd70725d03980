#pragma once

#include "ui/app/App.hpp"
#include "ui/sound/MusicFader.hpp"

#include <emscripten/val.h>

#include <map>
#include <utility>

namespace gemline::web {

/// Plays an App's cues and music through page/speakers.js.
class PageAudio {
public:
    explicit PageAudio(emscripten::val speakers) : speakers_(std::move(speakers)) {}

    /// To be called at each step, with the time since the last.
    void advance(ui::App& app, float seconds);

private:
    void play(ui::Cue cue, const ui::App& app);
    void prepareCascadeCues();
    const emscripten::val& bufferFor(ui::Cue cue);
    void playMusic(int volume);

    emscripten::val speakers_;
    std::map<ui::Cue, emscripten::val> buffers_;
    ui::MusicFader fader_;
    bool hasPreparedCues_ = false;
};

} // namespace gemline::web
