#pragma once

#include "desktop/system/Desktop.hpp"

// Last, since their macros take such names as None and KeyPress.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

// Queries and requests to an X server, and for its window manager if it has one.
namespace gemline::desktop::x11 {

using Connection = std::unique_ptr<Display, int (*)(Display*)>;

struct WindowState {
    ui::Placement placement;
    bool isMinimised = false;
    bool isFullScreen = false; ///< By the window manager's doing.
};

/// @throws std::runtime_error if the server has none. If only the driver is missing, the program
/// will say so and exit when it opens a window.
void requireOpenGl(Display* display);

/// The primary one comes first. Never empty.
std::vector<ui::PixelBox> monitorsOf(Display* display);
/// Each monitor, without its panels and the frame of `window`, which may be None.
std::vector<ui::PixelBox> workAreasFor(Display* display, ::Window window);

/// Has an event sent whenever a monitor changes. It is an extension's, from LASTEvent on.
void watchMonitors(Display* display);
/// In hertz, or 0.
double fastestRefreshRate(Display* display);

/// The window's inside.
ui::PixelBox boxOf(Display* display, ::Window window);
WindowState stateOf(Display* display, ::Window window);
void askToMaximise(Display* display, ::Window window, bool isMaximised);

/// Whether there is a window manager to ask for it.
bool managerOffersFullScreen(Display* display);
void askForFullScreen(Display* display, ::Window window, bool isOn);

std::optional<ForeignLetter> foreignLetterOf(XKeyEvent& press);

} // namespace gemline::desktop::x11
