#include "ui/menus/SettingsScreen.hpp"

#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr int volumeStep = 10;

/// The next usual size that is wider, or narrower.
WindowSize steppedFrom(WindowSize size, int by) {
    constexpr std::array<WindowSize, 8> usual{{{640, 480},
                                               {800, 600},
                                               {1024, 720},
                                               {1280, 800},
                                               {1600, 1000},
                                               {1920, 1080},
                                               {2560, 1440},
                                               {3840, 2160}}};
    WindowSize narrower = usual.front();
    for (const WindowSize other : usual) {
        if (by > 0 && other.width > size.width) return other;
        if (other.width < size.width) narrower = other;
    }
    return by > 0 ? size : narrower;
}

} // namespace

Controls SettingsScreen::controls() {
    const Settings& now = shell().settings();
    Form form(shell().area(), {600, 576}, "Settings", back());
    const auto addVolume = [&](Rect rect, int Settings::* field) {
        const auto step = [this, field, volume = now.*field](int by) {
            setter(field)(volumes.clamp(volume + by * volumeStep));
            if (field == &Settings::volume) shell().sound({Sound::Match});
        };
        form.add({.look = Look::Stepper,
                  .rect = rect,
                  .text = fmt::format("{}%", now.*field),
                  .enabled = !now.muted,
                  .step = step});
    };
    form.toggle(form.line("Sound"), !now.muted,
                [this](bool on) { setter (&Settings::muted)(!on); });
    const Rect music = form.line("Music");
    addVolume(music.column(0, 2, theme::gap), &Settings::musicVolume);
    form.add({.rect = music.column(1, 2, theme::gap),
              .text = now.musicInBackground ? "Plays in background" : "Stops in background",
              .press =
                  [this, plays = now.musicInBackground] {
                      setter (&Settings::musicInBackground)(!plays);
                  },
              .enabled = !now.muted});
    addVolume(form.line("Effects volume"), &Settings::volume);
    form.choice<Pace>(form.line("Animation"), now.pace, setter(&Settings::pace));
    form.choice(form.line("Effects"), {"High", "Low"}, now.lowEffects ? 1 : 0,
                [this](int index) { setter (&Settings::lowEffects)(index == 1); });
    form.toggle(form.line("Nudge if stuck"), now.glintsMoves, setter(&Settings::glintsMoves));
    form.toggle(form.line("Reduced motion"), now.reducedMotion, setter(&Settings::reducedMotion));
    form.toggle(form.line("Full screen"), now.fullScreen, setter(&Settings::fullScreen));
    form.add({.look = Look::Stepper,
              .rect = form.line("Window size"),
              .text = fmt::format("{} × {}", now.window.width, now.window.height),
              .enabled = !now.fullScreen,
              .step = [this, size = now.window](int by) {
                  setter (&Settings::window)(steppedFrom(size, by));
              }});

    return form.done();
}

} // namespace gemline::ui
