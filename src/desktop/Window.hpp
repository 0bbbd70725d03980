#pragma once

#include "desktop/Keyboard.hpp"
#include "desktop/paint/WindowPainter.hpp"
#include "ui/app/App.hpp"
#include "ui/app/FullScreenWatch.hpp"

namespace gemline::desktop {

/// The window that an App is seen in and hears from.
class Window {
public:
    /// @throws std::runtime_error
    Window(ui::App& app, Desktop& desktop);

    /// @returns whether there were any.
    bool passOnEvents(float seconds);

    /// Goes to or from full screen, or to another size, if the settings have changed. If the
    /// player has done so by the system's own means, or moved the window, the settings follow that.
    void followSettings(float seconds);
    void draw();

    /// Stores its place, without waiting to see whether it stays there.
    void keepPlacement();

private:
    void followFullScreen(float seconds);
    void followPlacement(float seconds);
    ui::Placement fitToScreen();
    void takeChosenSize();
    void reportSize();
    void passOn(sfml::Event event, bool isTextNext);
    void passOnMinimising();
    void setFocus(bool hasFocus);
    void press(ui::KeyPress key);

    ui::App& app_;
    Desktop& desktop_;
    sf::RenderWindow window_;
    WindowPainter painter_;
    Keyboard keyboard_{desktop_};
    ui::PlacementWatch placementWatch_;
    ui::FullScreenWatch fullScreenWatch_;
    bool hasFocus_ = true; ///< As the App was last told.
    bool isMinimised_ = false;
    WindowSize chosenSize_; ///< What the settings said when they were last followed.
};

} // namespace gemline::desktop
