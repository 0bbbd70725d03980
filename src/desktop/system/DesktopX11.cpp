#include "desktop/system/X11.hpp"

#include <cstdlib>
#include <deque>
#include <iostream>
#include <stdexcept>
#include <utility>

namespace gemline::desktop {
namespace {

/// It has a connection of its own, since SFML drops the events that it has no use for.
class DesktopX11 final : public Desktop {
public:
    explicit DesktopX11(x11::Connection connection) : connection_(std::move(connection)) {
        x11::watchMonitors(display());
        current = this;
        XSetIOErrorHandler(endWithDisplay);
    }

    ~DesktopX11() override { XSetIOErrorHandler(nullptr); }
    DesktopX11(const DesktopX11&) = delete;
    DesktopX11(DesktopX11&&) = delete;
    DesktopX11& operator=(const DesktopX11&) = delete;
    DesktopX11& operator=(DesktopX11&&) = delete;

    [[nodiscard]] std::vector<ui::PixelBox> workAreas() const override {
        return x11::workAreasFor(display(), window_);
    }

    double refreshRate() override {
        if (!refreshRate_) refreshRate_ = x11::fastestRefreshRate(display());
        return *refreshRate_;
    }

    void adopt(sf::WindowHandle window) override {
        window_ = window;
        XSelectInput(display(), window_,
                     ExposureMask | KeyPressMask | StructureNotifyMask | PropertyChangeMask);
        // With this gravity a position is that of the window's inside, whatever its frame.
        XSizeHints hints{};
        hints.flags = PMinSize | PWinGravity;
        hints.min_width = smallestWindow.width;
        hints.min_height = smallestWindow.height;
        hints.win_gravity = StaticGravity;
        XSetWMNormalHints(display(), window_, &hints);
        XSync(display(), False);
        hasChanged_ = true;
    }

    void place(ui::Placement placement) override {
        x11::askToMaximise(display(), window_, false);
        moveTo(placement.box);
        if (placement.isMaximised) x11::askToMaximise(display(), window_, true);
        XSync(display(), False);
    }

    std::optional<ui::Placement> placement() override {
        const x11::WindowState now = state();
        if (now.isMinimised || now.isFullScreen || windowed_) return std::nullopt;
        return now.placement;
    }

    bool isMinimised() override { return state().isMinimised; }

    void setFullScreen(bool isOn) override {
        if (windowed_) {
            if (!isOn) moveTo(*std::exchange(windowed_, std::nullopt));
        } else if (x11::managerOffersFullScreen(display())) {
            x11::askForFullScreen(display(), window_, isOn);
        } else if (isOn) {
            windowed_ = x11::boxOf(display(), window_);
            moveTo(ui::workAreaFor(*windowed_, x11::monitorsOf(display())));
            XRaiseWindow(display(), window_);
        }
        XSync(display(), False);
    }

    bool isFullScreen() override { return windowed_ || state().isFullScreen; }

    bool takeExposure() override {
        readEvents();
        return std::exchange(isExposed_, false);
    }

    std::optional<ForeignLetter> takeForeignLetter() override {
        XSync(display(), False); // SFML's connection may have heard of the key first.
        readEvents();
        if (letters_.empty()) return std::nullopt;
        const ForeignLetter letter = letters_.front();
        letters_.pop_front();
        return letter;
    }

private:
    /// The server has gone, as at a logout. Xlib allows no way back from here.
    static int endWithDisplay(Display* /*lost*/) {
        current->noteSessionEnd();
        std::cerr << "gemline: the display was lost\n";
        std::_Exit(1);
    }

    [[nodiscard]] Display* display() const { return connection_.get(); }

    void moveTo(ui::PixelBox box) {
        const auto [corner, size] = box;
        XMoveResizeWindow(display(), window_, corner.x, corner.y, static_cast<unsigned>(size.width),
                          static_cast<unsigned>(size.height));
    }

    x11::WindowState state() {
        readEvents();
        if (std::exchange(hasChanged_, false)) state_ = x11::stateOf(display(), window_);
        return state_;
    }

    void readEvents() {
        for (XEvent event; XPending(display()) > 0;) {
            XNextEvent(display(), &event);
            note(event);
        }
    }

    void note(XEvent& event) {
        isExposed_ |= event.type == Expose;
        hasChanged_ |= event.type == ConfigureNotify || event.type == PropertyNotify ||
                       event.type == MapNotify || event.type == UnmapNotify;
        if (event.type >= LASTEvent) refreshRate_.reset();
        if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
        if (event.type != KeyPress) return;
        if (const auto letter = x11::foreignLetterOf(event.xkey)) letters_.push_back(*letter);
    }

    static inline DesktopX11* current = nullptr; ///< Xlib passes its handlers no data.

    x11::Connection connection_;
    ::Window window_ = None;
    x11::WindowState state_;
    /// Where it returns to from a full screen that no window manager would give it.
    std::optional<ui::PixelBox> windowed_;
    std::optional<double> refreshRate_;
    std::deque<ForeignLetter> letters_;
    bool isExposed_ = false;
    bool hasChanged_ = false;
};

} // namespace

/// Here the environment is the only setting.
std::vector<std::string> preferredLanguages() {
    return {};
}

std::unique_ptr<Desktop> Desktop::connect() {
    x11::Connection connection(XOpenDisplay(nullptr), XCloseDisplay);
    if (!connection) {
        throw std::runtime_error("no display was found. To play in this terminal, run gemline-cli");
    }
    x11::requireOpenGl(connection.get());
    return std::make_unique<DesktopX11>(std::move(connection));
}

} // namespace gemline::desktop
