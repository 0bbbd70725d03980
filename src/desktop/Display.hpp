#pragma once

#include <SFML/Window/WindowHandle.hpp>

namespace gemline::desktop {

/// Our own connection to an X server, for what SFML does not tell: whether there is a display at
/// all (it aborts where there is none), and when a window is uncovered. macOS and Windows always
/// have a display, and keep a covered window's picture themselves.
class DisplayConnection {
public:
    DisplayConnection();
    ~DisplayConnection();
    DisplayConnection(const DisplayConnection&) = delete;
    DisplayConnection(DisplayConnection&&) = delete;
    DisplayConnection& operator=(const DisplayConnection&) = delete;
    DisplayConnection& operator=(DisplayConnection&&) = delete;

    [[nodiscard]] bool isOpen() const { return handle_ != nullptr; }

    void watch(sf::WindowHandle window);

    /// Whether a watched window has lost a part of its picture since the last call.
    bool takeExposure();

private:
    void* handle_;
};

} // namespace gemline::desktop
