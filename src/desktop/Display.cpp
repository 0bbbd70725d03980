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

#else // macOS and Windows always have one.

DisplayConnection::DisplayConnection() : handle_(this) {}
DisplayConnection::~DisplayConnection() = default;

#endif

} // namespace gemline::desktop
