#include "desktop/Sfml.hpp"

#include "core/system/Platform.hpp"

#include <cmath>
#include <iterator>
#include <stdexcept>

namespace gemline::desktop::sfml {
namespace {

using Action = ui::Pointer::Action;

void require(bool succeeded, const char* what) {
    if (!succeeded) throw std::runtime_error(std::string("Cannot ") + what);
}

Event pointerEvent(Action action, int x, int y,
                   sf::Mouse::Button button = sf::Mouse::Button::Left) {
    if (button != sf::Mouse::Button::Left) return {};
    return ui::Input(ui::Pointer{action, {ui::real(x), ui::real(y)}});
}

template <class Key>
Event keyEvent(const Key& key) {
    // Windows reports AltGr, which types letters, as Control and Alt.
    const bool control = (key.control && !key.alt) || (key.system && platform::usesCommandKey);
    return KeyDown{key.code, control, key.shift, key.alt};
}

Event textEvent(char32_t character) {
    return ui::Input(ui::Typed{
        utf8Of(sf::String(static_cast<sf::String::ConstIterator::value_type>(character)))});
}

template <class Wheel>
Event scrollEvent(const Wheel& wheel, sf::Mouse::Wheel vertical) {
    if (wheel.wheel != vertical) return {};
    return ui::Input(ui::Scroll{-wheel.delta});
}

Event resizeEvent(unsigned width, unsigned height) {
    return WindowSize{static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

std::string utf8Of(const sf::String& text) {
    std::string utf8;
    sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(utf8));
    return utf8;
}

sf::Image imageNamed(std::string_view name) {
    const Bytes file = assetNamed(name);
    sf::Image image;
    if (!image.loadFromMemory(file.data(), file.size()))
        throw std::runtime_error("Cannot load " + std::string(name));
    return image;
}

ui::Rect inkOf(const sf::Glyph& glyph, float outline) {
    constexpr bool leavesOutOutline = SFML_VERSION_MAJOR == 2 && SFML_VERSION_MINOR < 6;
    const ui::Rect bounds =
        rectOf(glyph.bounds).moved(ui::Point{-outline, -outline} * (leavesOutOutline ? 1 : 0));
    const ui::Rect texels = rectOf(sf::FloatRect(glyph.textureRect));
    return {bounds.x, bounds.y, texels.width, texels.height};
}

#if SFML_VERSION_MAJOR >= 3

namespace {

/// On a Mac, a key of a layout without Latin letters becomes the letter that a US keyboard has
/// there. Windows does this itself, and under X11 the Desktop does, for SFML 2.5 too.
template <class KeyEvent>
KeyEvent latinised(KeyEvent key) {
    using Key = sf::Keyboard::Key;
    using Scan = sf::Keyboard::Scan;
    const bool isLetter = key.scancode >= Scan::A && key.scancode <= Scan::Z;
    if (platform::usesCommandKey && isLetter && sf::Keyboard::localize(Scan::A) == Key::Unknown) {
        const int place = static_cast<int>(key.scancode) - static_cast<int>(Scan::A);
        key.code = static_cast<Key>(static_cast<int>(Key::A) + place);
    }
    return key;
}

} // namespace

std::optional<Event> nextEvent(sf::Window& window) {
    using E = sf::Event;
    const std::optional<E> event = window.pollEvent();
    if (!event) return std::nullopt;
    if (event->is<E::Closed>()) return Closed{};
    if (event->is<E::MouseEntered>()) return Exposed{};
    if (event->is<E::FocusGained>()) return ui::Input(ui::FocusGained{});
    if (event->is<E::FocusLost>()) return ui::Input(ui::FocusLost{});
    if (event->is<E::MouseLeft>()) return pointerEvent(Action::Leave, -1, -1);
    if (const auto* size = event->getIf<E::Resized>())
        return resizeEvent(size->size.x, size->size.y);
    if (const auto* key = event->getIf<E::KeyPressed>()) return keyEvent(latinised(*key));
    if (const auto* key = event->getIf<E::KeyReleased>()) return KeyUp{latinised(*key).code};
    if (const auto* text = event->getIf<E::TextEntered>()) return textEvent(text->unicode);
    if (const auto* wheel = event->getIf<E::MouseWheelScrolled>())
        return scrollEvent(*wheel, sf::Mouse::Wheel::Vertical);
    if (const auto* move = event->getIf<E::MouseMoved>()) {
        return pointerEvent(Action::Move, move->position.x, move->position.y);
    }
    if (const auto* down = event->getIf<E::MouseButtonPressed>()) {
        return pointerEvent(Action::Press, down->position.x, down->position.y, down->button);
    }
    if (const auto* up = event->getIf<E::MouseButtonReleased>()) {
        return pointerEvent(Action::Release, up->position.x, up->position.y, up->button);
    }
    return Event{};
}

void create(sf::RenderWindow& window, const sf::String& title, WindowSize size) {
    window.create(sf::VideoMode(sf::Vector2u(sf::Vector2i(size.width, size.height))), title);
}

sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

void loadTexture(sf::Texture& texture, sf::Vector2u size, const std::uint8_t* pixels) {
    require(texture.resize(size), "create a texture");
    texture.update(pixels);
}

void loadFont(sf::Font& font, Bytes bytes) {
    require(font.openFromMemory(bytes.data(), bytes.size()), "load the font");
}

ui::Rect rectOf(const sf::FloatRect& rect) {
    return {rect.position.x, rect.position.y, rect.size.x, rect.size.y};
}

void openLoop(sf::Music& music, Bytes bytes) {
    require(music.openFromMemory(bytes.data(), bytes.size()), "open the music");
    music.setLooping(true);
}

void loadMono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
    require(
        buffer.loadFromSamples(samples.data(), samples.size(), 1, rate, {sf::SoundChannel::Mono}),
        "load a sound");
}

void setLooping(sf::Sound& sound) {
    sound.setLooping(true);
}

bool foundSoundDevice(sf::Sound& /*loop*/) {
    // Without one, SFML plays on a stand-in, and would stay there when a real one came.
    const std::optional<std::string> name = sf::PlaybackDevice::getDevice();
    return name && *name != "NULL Playback Device";
}

bool lostSoundDevice(const sf::Sound& /*loop*/, float secondsStalled) {
    // The sound still claims to be playing. A wireless device can take a second or two to wake.
    constexpr float longestStall = 3;
    return secondsStalled > longestStall;
}

#else

std::optional<Event> nextEvent(sf::Window& window) {
    using E = sf::Event;
    E event{};
    if (!window.pollEvent(event)) return std::nullopt;
    const E::MouseButtonEvent& button = event.mouseButton;
    switch (event.type) {
    case E::Closed: return Closed{};
    case E::GainedFocus: return ui::Input(ui::FocusGained{});
    case E::MouseEntered: return Exposed{};
    case E::LostFocus: return ui::Input(ui::FocusLost{});
    case E::MouseLeft: return pointerEvent(Action::Leave, -1, -1);
    case E::Resized: return resizeEvent(event.size.width, event.size.height);
    case E::KeyPressed: return keyEvent(event.key);
    case E::KeyReleased: return KeyUp{event.key.code};
    case E::TextEntered: return textEvent(event.text.unicode);
    case E::MouseWheelScrolled:
        return scrollEvent(event.mouseWheelScroll, sf::Mouse::VerticalWheel);
    case E::MouseMoved: return pointerEvent(Action::Move, event.mouseMove.x, event.mouseMove.y);
    case E::MouseButtonPressed:
        return pointerEvent(Action::Press, button.x, button.y, button.button);
    case E::MouseButtonReleased:
        return pointerEvent(Action::Release, button.x, button.y, button.button);
    default: return Event{};
    }
}

void create(sf::RenderWindow& window, const sf::String& title, WindowSize size) {
    window.create({static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)}, title);
}

sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

void loadTexture(sf::Texture& texture, sf::Vector2u size, const std::uint8_t* pixels) {
    require(texture.create(size.x, size.y), "create a texture");
    texture.update(pixels);
}

void loadFont(sf::Font& font, Bytes bytes) {
    require(font.loadFromMemory(bytes.data(), bytes.size()), "load the font");
}

ui::Rect rectOf(const sf::FloatRect& rect) {
    return {rect.left, rect.top, rect.width, rect.height};
}

void openLoop(sf::Music& music, Bytes bytes) {
    require(music.openFromMemory(bytes.data(), bytes.size()), "open the music");
    music.setLoop(true);
}

void loadMono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
    require(buffer.loadFromSamples(samples.data(), samples.size(), 1, rate), "load a sound");
}

void setLooping(sf::Sound& sound) {
    sound.setLoop(true);
}

bool foundSoundDevice(sf::Sound& loop) {
    // Without one, getStatus() returns an uninitialised value, but the offset is always zero.
    loop.setPlayingOffset(sf::milliseconds(100));
    return loop.getPlayingOffset() != sf::Time::Zero;
}

bool lostSoundDevice(const sf::Sound& loop, float /*secondsStalled*/) {
    // OpenAL stops every sound of a device that is disconnected.
    return loop.getStatus() != sf::Sound::Playing;
}

#endif

} // namespace gemline::desktop::sfml
