#include "ui/menus/SettingsScreen.hpp"

#include "ui/controls/Form.hpp"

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
    Form form(shell().area(), {600, 450}, "Settings", back());
    const auto changeVolume = [this, volume = now.volume](int by) {
        setter (&Settings::volume)(volumes.clamp(volume + by * volumeStep));
        shell().sound({Sound::Match});
    };
    form.toggle(form.line("Sound"), !now.muted,
                [this](bool on) { setter (&Settings::muted)(!on); });
    form.add({.look = Look::Stepper,
              .rect = form.line("Volume"),
              .text = fmt::format("{}%", now.volume),
              .enabled = !now.muted,
              .step = changeVolume});
    form.choice<Pace>(form.line("Animation"), now.pace, setter(&Settings::pace));
    form.toggle(form.line("Reduced motion"), now.reducedMotion, setter(&Settings::reducedMotion));
    form.toggle(form.line("Full screen"), now.fullScreen, setter(&Settings::fullScreen));
    form.add({.look = Look::Stepper,
              .rect = form.line("Window size"),
              .text = fmt::format("{} × {}", now.window.width, now.window.height),
              .enabled = !now.fullScreen,
              .step = [this, size = now.window](int by) {
                  setter (&Settings::window)(steppedFrom(size, by));
              }});
    form.note("F11 switches full screen; M mutes a game.", 1);
    return form.done();
}

} // namespace gemline::ui
