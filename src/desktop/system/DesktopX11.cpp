#include "desktop/system/X11.hpp"

#include <deque>
#include <stdexcept>
#include <utility>

namespace gemline::desktop {
namespace {

/// It has a connection of its own, since SFML drops the events that it has no use for.
class DesktopX11 final : public Desktop {
public:
    explicit DesktopX11(x11::Connection connection) : connection_(std::move(connection)) {}

    [[nodiscard]] std::vector<ui::PixelBox> rooms() const override {
        return x11::roomsFor(display(), window_);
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
        hasMoved_ = true;
    }

    void place(ui::Placement placement) override {
        const auto [corner, size] = placement.box;
        x11::askToMaximise(display(), window_, false);
        XMoveResizeWindow(display(), window_, corner.x, corner.y, static_cast<unsigned>(size.width),
                          static_cast<unsigned>(size.height));
        if (placement.isMaximised) x11::askToMaximise(display(), window_, true);
        XSync(display(), False);
    }

    std::optional<ui::Placement> placement() override {
        readEvents();
        if (std::exchange(hasMoved_, false)) placement_ = x11::placementOf(display(), window_);
        return placement_;
    }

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
    [[nodiscard]] Display* display() const { return connection_.get(); }

    void readEvents() {
        for (XEvent event; XPending(display()) > 0;) {
            XNextEvent(display(), &event);
            note(event);
        }
    }

    void note(XEvent& event) {
        isExposed_ |= event.type == Expose;
        hasMoved_ |= event.type == ConfigureNotify || event.type == PropertyNotify ||
                     event.type == MapNotify;
        if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
        if (event.type != KeyPress) return;
        if (const auto letter = x11::foreignLetterOf(event.xkey)) letters_.push_back(*letter);
    }

    x11::Connection connection_;
    ::Window window_ = None;
    std::optional<ui::Placement> placement_;
    std::deque<ForeignLetter> letters_;
    bool isExposed_ = false;
    bool hasMoved_ = false;
};

} // namespace

std::unique_ptr<Desktop> Desktop::connect() {
    x11::Connection connection(XOpenDisplay(nullptr), XCloseDisplay);
    if (!connection) {
        throw std::runtime_error("no display was found. To play in this terminal, run gemline-cli");
    }
    x11::requireOpenGl(connection.get());
    return std::make_unique<DesktopX11>(std::move(connection));
}

} // namespace gemline::desktop
