#pragma once

#include "desktop/Display.hpp"
#include "desktop/Sfml.hpp"
#include "desktop/paint/WindowSurface.hpp"
#include "ui/app/App.hpp"
#include "ui/controls/HeldKey.hpp"

namespace gemline::desktop {

/// The window that an App is seen in and hears from.
class Window {
public:
    Window(ui::App& app, DisplayConnection& display);

    /// @returns whether there were any.
    bool passOnEvents();

    /// Goes to or from full screen, or to another size, if the settings have changed.
    void followSettings();
    void draw();

private:
    void open();
    void reportSize();
    void handle(sfml::KeyDown key);

    ui::App& app_;
    DisplayConnection& display_;
    sf::RenderWindow window_;
    WindowSurface surface_{window_};
    Settings followed_;
    ui::HeldKey heldKey_;
};

} // namespace gemline::desktop
