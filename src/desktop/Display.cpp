#include "desktop/Display.hpp"

#ifdef GEMLINE_USES_X11
#include <X11/Xlib.h>
#endif

namespace gemline::desktop {

#ifdef GEMLINE_USES_X11

DisplayConnection::DisplayConnection() : handle_(XOpenDisplay(nullptr)) {}

DisplayConnection::~DisplayConnection() {
    if (isOpen()) XCloseDisplay(static_cast<Display*>(handle_));
}

void DisplayConnection::watch(sf::WindowHandle window) {
    XSelectInput(static_cast<Display*>(handle_), window, ExposureMask);
    XSync(static_cast<Display*>(handle_), False);
}

bool DisplayConnection::takeExposure() {
    bool exposed = false;
    for (XEvent event; XPending(static_cast<Display*>(handle_)) > 0;) {
        XNextEvent(static_cast<Display*>(handle_), &event);
        exposed = exposed || event.type == Expose;
    }
    return exposed;
}

#else

DisplayConnection::DisplayConnection() : handle_(this) {}

DisplayConnection::~DisplayConnection() = default;

void DisplayConnection::watch(sf::WindowHandle /*window*/) {}

bool DisplayConnection::takeExposure() {
    return false;
}

#endif

} // namespace gemline::desktop
