#include "desktop/Window.hpp"

#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace gemline::desktop {
namespace {

/// Without a driver Windows still offers an OpenGL of its own, too small to hold a painting.
constexpr unsigned widestPainting = 1920;

bool isText(const std::optional<sfml::Event>& event) {
    const auto* input = event ? std::get_if<ui::Input>(&*event) : nullptr;
    return input != nullptr && std::holds_alternative<ui::Typed>(*input);
}

std::string clipboardText() {
    return sfml::utf8Of(sf::Clipboard::getString());
}

ui::Clipboard systemClipboard() {
    return {[](const ui::TextReceiver& receive) { receive(clipboardText()); },
            [](const std::string& text) {
                sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
            }};
}

void createWithVerticalSync(sf::RenderWindow& window, WindowSize size) {
    // SFML complains where it cannot switch vertical sync, and the loop keeps its own pace too.
    std::streambuf* complaints = sf::err().rdbuf(nullptr);
    sfml::create(window, "Gemline", size);
    window.setVerticalSyncEnabled(true);
    sf::err().rdbuf(complaints);
    if (!window.isOpen()) throw std::runtime_error("Cannot open a window");
    if (sf::Texture::getMaximumSize() < widestPainting) throw std::runtime_error(withoutOpenGl);
}

} // namespace

Window::Window(ui::App& app, Desktop& desktop) : app_(app), desktop_(desktop) {
    ui::Host host = app.host();
    host.clipboard = systemClipboard();
    app.useHost(std::move(host));
    app.useMeasurer(painter_.measurer());
    // Starting OpenGL takes far longer, and leaves another core idle.
    for (const std::string& picture : app.largePictures()) painter_.decodeAhead(picture);
    createWithVerticalSync(window_, app.placementAmong(desktop.workAreas()).box.size);
    desktop.adopt(sfml::handleOf(window_));
    sfml::setIcon(window_, sfml::imageNamed("icons/gemline-128.png"));
    // Also on the way to full screen, which takes the monitor that the window is on.
    app.notePlacement(fitToScreen());
    chosenSize_ = app.settings().window;
    reportSize();
}

bool Window::passOnEvents(float seconds) {
    keyboard_.nextFrame(seconds);
    bool any = false;
    for (auto next = sfml::nextEvent(window_); next;) {
        sfml::Event event = *std::exchange(next, sfml::nextEvent(window_));
        any = any || !std::holds_alternative<std::monostate>(event);
        passOn(std::move(event), isText(next));
    }
    passOnMinimising();
    return desktop_.takeExposure() || any;
}

void Window::followSettings(float seconds) {
    followFullScreen(seconds);
    if (fullScreenWatch_.isWindowed()) followPlacement(seconds);
}

void Window::draw() {
    painter_.draw(app_, window_);
    window_.display();
}

void Window::keepPlacement() {
    const auto moved = placementWatch_.takeLatest();
    if (!moved) return;
    app_.keepPlacement(*moved);
    chosenSize_ = app_.settings().window;
}

void Window::followFullScreen(float seconds) {
    const bool isWanted = app_.settings().fullScreen;
    if (isWanted != fullScreenWatch_.expectsFullScreen()) {
        keepPlacement();
        desktop_.setFullScreen(isWanted);
        fullScreenWatch_.expect(isWanted);
    } else if (const auto actual = fullScreenWatch_.advance(seconds, desktop_.isFullScreen())) {
        app_.changeSettings([on = *actual](Settings& settings) { settings.fullScreen = on; });
    }
}

void Window::followPlacement(float seconds) {
    if (app_.settings().window != chosenSize_) takeChosenSize();
    if (const auto moved = placementWatch_.advance(seconds, desktop_.placement()))
        app_.keepPlacement(*moved);
    chosenSize_ = app_.settings().window;
}

ui::Placement Window::fitToScreen() {
    const ui::Placement placement = app_.placementAmong(desktop_.workAreas());
    desktop_.place(placement);
    placementWatch_.expect(placement);
    return placement;
}

void Window::takeChosenSize() {
    app_.changeSettings([](Settings& settings) { settings.maximised = false; });
    app_.keepPlacement(fitToScreen());
}

void Window::reportSize() {
    const sf::Vector2i size(window_.getSize());
    app_.resize({size.x, size.y});
}

void Window::passOn(sfml::Event event, bool isTextNext) {
    if (std::holds_alternative<sfml::Closed>(event)) app_.quit();
    if (std::holds_alternative<WindowSize>(event)) reportSize();
    if (const auto* up = std::get_if<sfml::KeyUp>(&event)) keyboard_.goesUp(*up);
    if (const auto* down = std::get_if<sfml::KeyDown>(&event)) {
        if (const auto key = keyboard_.goesDown(*down, isTextNext && app_.isTyping())) press(*key);
    }
    auto* input = std::get_if<ui::Input>(&event);
    if (input == nullptr) return;
    if (std::holds_alternative<ui::FocusGained>(*input)) return setFocus(true);
    if (std::holds_alternative<ui::FocusLost>(*input)) return setFocus(false);
    app_.handle(std::move(*input));
}

/// A minimised window may keep the focus, if there is no other to take it.
void Window::passOnMinimising() {
    const bool isMinimised = desktop_.isMinimised();
    if (std::exchange(isMinimised_, isMinimised) == isMinimised) return;
    if (isMinimised || window_.hasFocus()) setFocus(!isMinimised);
}

void Window::setFocus(bool hasFocus) {
    const bool hadFocus = std::exchange(hasFocus_, hasFocus);
    if (hasFocus) {
        keyboard_.releaseAll();
        app_.handle(ui::FocusGained{});
    } else if (hadFocus) {
        app_.handle(ui::FocusLost{});
    }
}

void Window::press(ui::KeyPress key) {
    if (key.key == ui::Key::V && key.control) {
        app_.handle(ui::Typed{clipboardText(), true});
    } else {
        app_.handle(key);
    }
}

} // namespace gemline::desktop
