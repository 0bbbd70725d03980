#include "desktop/system/X11.hpp"

#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <span>
#include <stdexcept>
#include <string_view>

namespace gemline::desktop::x11 {
namespace {

Atom atom(Display* display, const char* name) {
    return XInternAtom(display, name, False);
}

/// A property's numbers, or none if it is not set.
std::vector<long> numbersOf(Display* display, ::Window window, const char* name) {
    constexpr long most = 1024;
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, window, atom(display, name), 0, most, False, AnyPropertyType, &type,
                       &bits, &count, &unread, &data);
    const auto* first = reinterpret_cast<const long*>(data);
    std::vector<long> numbers(first, first + (bits == 32 ? count : 0));
    XFree(data);
    return numbers;
}

std::optional<std::array<int, 4>> fourOf(Display* display, ::Window window, const char* name) {
    const std::vector<long> numbers = numbersOf(display, window, name);
    std::array<int, 4> four{};
    if (numbers.size() < four.size()) return std::nullopt;
    std::ranges::transform(std::span(numbers).first(four.size()), four.begin(),
                           [](long number) { return static_cast<int>(number); });
    return four;
}

bool lists(Display* display, const std::vector<long>& atoms, const char* name) {
    return std::ranges::count(atoms, static_cast<long>(atom(display, name))) > 0;
}

/// Asks the window manager to add or remove one or two states.
void askForStates(Display* display, ::Window window, bool isOn, Atom first, Atom second = None) {
    XEvent event{};
    XClientMessageEvent& message = event.xclient;
    message.type = ClientMessage;
    message.window = window;
    message.message_type = atom(display, "_NET_WM_STATE");
    message.format = 32;
    message.data.l[0] = isOn ? 1 : 0;
    message.data.l[1] = static_cast<long>(first);
    message.data.l[2] = static_cast<long>(second);
    XSendEvent(display, DefaultRootWindow(display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &event);
}

/// Monitors came with its version 1.5.
bool hasRandr(Display* display) {
    int major = 0;
    int minor = 0;
    return XRRQueryExtension(display, &major, &minor) == True &&
           XRRQueryVersion(display, &major, &minor) != 0 && (major > 1 || minor >= 5);
}

double refreshRateOf(const XRRModeInfo& mode) {
    const double dots = static_cast<double>(mode.hTotal) * mode.vTotal;
    return dots > 0 ? static_cast<double>(mode.dotClock) / dots : 0;
}

RRMode modeOf(Display* display, XRRScreenResources* resources, RRCrtc controller) {
    XRRCrtcInfo* info = XRRGetCrtcInfo(display, resources, controller);
    if (info == nullptr) return None;
    const RRMode mode = info->mode;
    XRRFreeCrtcInfo(info);
    return mode;
}

ui::PixelBox withoutPanels(Display* display, ui::PixelBox monitor) {
    const auto area = fourOf(display, DefaultRootWindow(display), "_NET_WORKAREA");
    if (!area) return monitor;
    const auto [x, y, width, height] = *area;
    const ui::PixelBox free = overlapOf(monitor, {{x, y}, {width, height}});
    return free == ui::PixelBox{} ? monitor : free;
}

/// The letter that a US keyboard has on this key.
std::optional<char> latinLetterAt(unsigned keycode) {
    constexpr unsigned keycodeOfQ = 24;
    constexpr std::string_view keys = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const unsigned place = keycode - keycodeOfQ;
    if (place >= keys.size() || keys[place] == ' ') return std::nullopt;
    return keys[place];
}

/// SFML names a key by the first of four symbols that it knows, which spans two layouts.
bool isLetterToSfml(XKeyEvent& press) {
    for (int index = 0; index < 4; ++index) {
        const KeySym symbol = XLookupKeysym(&press, index);
        if (symbol != NoSymbol && symbol <= XK_z) return symbol >= XK_a;
    }
    return false;
}

/// A Latin layout may have a comma where the US has a letter, and that is no letter.
bool hasLatinLayout(XKeyEvent press) {
    constexpr unsigned keycodeOfA = 38;
    press.keycode = keycodeOfA;
    return XLookupKeysym(&press, 0) <= XK_z;
}

} // namespace

void requireOpenGl(Display* display) {
    static int glx = 0;
    int unused = 0;
    if (XQueryExtension(display, "GLX", &glx, &unused, &unused) == False)
        throw std::runtime_error(withoutOpenGl);
    // Trying a context here would delay the first frame by 20 ms. So SFML's is the first, and a
    // missing driver shows as an X error, from which no exception can pass through Xlib.
    static const XErrorHandler usual = XSetErrorHandler([](Display* from, XErrorEvent* error) {
        constexpr int createContext = 3;
        if (error->request_code != glx || error->minor_code != createContext)
            return usual(from, error);
        std::cerr << "gemline: " << withoutOpenGl << '\n';
        std::_Exit(1);
    });
}

std::vector<ui::PixelBox> monitorsOf(Display* display) {
    const ::Window root = DefaultRootWindow(display);
    int count = 0;
    XRRMonitorInfo* monitors =
        hasRandr(display) ? XRRGetMonitors(display, root, True, &count) : nullptr;
    if (monitors == nullptr) return {boxOf(display, root)};
    std::vector<ui::PixelBox> boxes;
    for (const XRRMonitorInfo& monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        const ui::PixelBox box{{monitor.x, monitor.y}, {monitor.width, monitor.height}};
        boxes.insert(monitor.primary == True ? boxes.begin() : boxes.end(), box);
    }
    XRRFreeMonitors(monitors);
    if (boxes.empty()) boxes.push_back(boxOf(display, root));
    return boxes;
}

std::vector<ui::PixelBox> workAreasFor(Display* display, ::Window window) {
    const auto frame =
        window != None ? fourOf(display, window, "_NET_FRAME_EXTENTS") : std::nullopt;
    const auto [left, right, top, bottom] = frame.value_or(std::array<int, 4>{});
    std::vector<ui::PixelBox> areas;
    for (const ui::PixelBox monitor : monitorsOf(display)) {
        const auto [corner, size] = withoutPanels(display, monitor);
        areas.push_back({{corner.x + left, corner.y + top},
                         {size.width - left - right, size.height - top - bottom}});
    }
    return areas;
}

void watchMonitors(Display* display) {
    if (!hasRandr(display)) return;
    XRRSelectInput(display, DefaultRootWindow(display),
                   RRScreenChangeNotifyMask | RRCrtcChangeNotifyMask);
}

double fastestRefreshRate(Display* display) {
    if (!hasRandr(display)) return 0;
    XRRScreenResources* all = XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display));
    if (all == nullptr) return 0;
    const std::span modes(all->modes, static_cast<std::size_t>(all->nmode));
    double fastest = 0;
    for (const RRCrtc controller : std::span(all->crtcs, static_cast<std::size_t>(all->ncrtc))) {
        const auto mode =
            std::ranges::find(modes, modeOf(display, all, controller), &XRRModeInfo::id);
        if (mode != modes.end()) fastest = std::max(fastest, refreshRateOf(*mode));
    }
    XRRFreeScreenResources(all);
    return fastest;
}

ui::PixelBox boxOf(Display* display, ::Window window) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, window, &attributes);
    WindowCorner corner;
    ::Window child = None;
    XTranslateCoordinates(display, window, attributes.root, 0, 0, &corner.x, &corner.y, &child);
    return {corner, {attributes.width, attributes.height}};
}

WindowState stateOf(Display* display, ::Window window) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, window, &attributes);
    const ui::PixelBox box = boxOf(display, window);
    const std::vector<long> states = numbersOf(display, window, "_NET_WM_STATE");
    const bool isMaximised = lists(display, states, "_NET_WM_STATE_MAXIMIZED_VERT") &&
                             lists(display, states, "_NET_WM_STATE_MAXIMIZED_HORZ");
    return {.placement = {box, isMaximised},
            .isMinimised = attributes.map_state != IsViewable,
            .isFullScreen = lists(display, states, "_NET_WM_STATE_FULLSCREEN")};
}

void askToMaximise(Display* display, ::Window window, bool isMaximised) {
    askForStates(display, window, isMaximised, atom(display, "_NET_WM_STATE_MAXIMIZED_VERT"),
                 atom(display, "_NET_WM_STATE_MAXIMIZED_HORZ"));
}

bool managerOffersFullScreen(Display* display) {
    const ::Window root = DefaultRootWindow(display);
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, root, &attributes);
    // One that has died leaves its list behind.
    const bool isRunning = (attributes.all_event_masks & SubstructureRedirectMask) != 0;
    return isRunning &&
           lists(display, numbersOf(display, root, "_NET_SUPPORTED"), "_NET_WM_STATE_FULLSCREEN");
}

void askForFullScreen(Display* display, ::Window window, bool isOn) {
    askForStates(display, window, isOn, atom(display, "_NET_WM_STATE_FULLSCREEN"));
}

std::optional<ForeignLetter> foreignLetterOf(XKeyEvent& press) {
    const auto latin = latinLetterAt(press.keycode);
    if (!latin || hasLatinLayout(press) || isLetterToSfml(press)) return std::nullopt;
    return ForeignLetter{*latin, (press.state & ControlMask) != 0, (press.state & ShiftMask) != 0};
}

} // namespace gemline::desktop::x11
