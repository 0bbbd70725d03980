#include "desktop/Window.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace gemline::desktop {
namespace {

std::optional<ui::Key> keyFor(sf::Keyboard::Key code) {
    using K = sf::Keyboard::Key;
    using enum ui::Key;
    constexpr auto keys = std::to_array<Entry<K, ui::Key>>({{K::Up, Up},
                                                            {K::Down, Down},
                                                            {K::Left, Left},
                                                            {K::Right, Right},
                                                            {K::Enter, Enter},
                                                            {K::Space, Space},
                                                            {K::Escape, Escape},
                                                            {K::Tab, Tab},
                                                            {K::Backspace, Backspace},
                                                            {K::Home, Home},
                                                            {K::End, End},
                                                            {K::PageUp, PageUp},
                                                            {K::PageDown, PageDown},
                                                            {K::F1, F1},
                                                            {K::F11, F11},
                                                            {K::C, C},
                                                            {K::H, H},
                                                            {K::M, M},
                                                            {K::N, N},
                                                            {K::O, O},
                                                            {K::P, P},
                                                            {K::Q, Q},
                                                            {K::R, R},
                                                            {K::S, S},
                                                            {K::V, V},
                                                            {K::Y, Y},
                                                            {K::Z, Z}});
    static_assert(keys.size() == allOf<ui::Key>().size());
    const auto* found = std::ranges::find(keys, code, &Entry<K, ui::Key>::key);
    return found != keys.end() ? std::optional(found->value) : std::nullopt;
}

} // namespace

Window::Window(ui::App& app, DisplayConnection& display)
    : app_(app), display_(display), followed_(app.settings()) {
    app.useClipboard({[] { return sfml::utf8Of(sf::Clipboard::getString()); },
                      [](const std::string& text) {
                          sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
                      }});
    open();
}

bool Window::passOnEvents() {
    heldKey_.nextFrame();
    bool any = display_.takeExposure();
    while (auto event = sfml::nextEvent(window_)) {
        any = any || !std::holds_alternative<std::monostate>(*event);
        if (std::holds_alternative<sfml::Closed>(*event)) app_.quit();
        if (std::holds_alternative<WindowSize>(*event)) reportSize();
        if (const auto* key = std::get_if<sfml::KeyDown>(&*event)) handle(*key);
        if (std::holds_alternative<sfml::KeyUp>(*event)) heldKey_.goesUp();
        auto* input = std::get_if<ui::Input>(&*event);
        if (input != nullptr && std::holds_alternative<ui::FocusGained>(*input)) heldKey_.goesUp();
        if (input != nullptr) app_.handle(std::move(*input));
    }
    return any;
}

void Window::followSettings() {
    const Settings before = std::exchange(followed_, app_.settings());
    if (followed_.fullScreen != before.fullScreen) return open();
    if (followed_.fullScreen || followed_.window == before.window) return;
    window_.setSize(sf::Vector2u(sf::Vector2i(followed_.window.width, followed_.window.height)));
    reportSize();
}

void Window::draw() {
    surface_.makeLean(followed_.lowEffects);
    app_.draw(surface_);
    surface_.finish();
    window_.display();
}

void Window::open() {
    // SFML crashes on a display that offers no mode, as some remote ones do.
    if (followed_.fullScreen && sf::VideoMode::getFullscreenModes().empty()) {
        app_.changeSettings([](Settings& settings) { settings.fullScreen = false; });
        app_.notify("This display has no full screen mode.");
        followed_.fullScreen = false;
    }
    // SFML complains where it cannot switch vertical sync off, which harms nothing.
    std::streambuf* complaints = sf::err().rdbuf(nullptr);
    sfml::create(window_, "Gemline",
                 followed_.fullScreen ? std::nullopt : std::optional(followed_.window));
    sf::err().rdbuf(complaints);
    if (!window_.isOpen()) throw std::runtime_error("Cannot open a window");
    display_.watch(sfml::handleOf(window_));
    sfml::setIcon(window_, sfml::imageNamed("icons/gemline-128.png"));
    reportSize();
}

void Window::reportSize() {
    const sf::Vector2i size(window_.getSize());
    app_.resize({size.x, size.y});
    followed_.window = app_.settings().window;
}

void Window::handle(sfml::KeyDown key) {
    const bool isAltEnter = key.alt && key.code == sf::Keyboard::Key::Enter;
    const auto known = isAltEnter ? ui::Key::F11 : keyFor(key.code);
    if (known == ui::Key::V && key.control)
        return app_.handle(ui::Typed{app_.clipboard().read(), true});
    if (!known) return;
    const ui::KeyPress press{*known, key.control, key.shift};
    if (!heldKey_.goesDown(*known) || press.mayRepeat()) app_.handle(press);
}

} // namespace gemline::desktop
