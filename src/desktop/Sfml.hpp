#pragma once

#include "core/save/Settings.hpp"
#include "desktop/Assets.hpp"
#include "ui/controls/Input.hpp"

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

#include <optional>
#include <span>
#include <variant>

// All that differs between SFML 2.5, 2.6 and 3. Failures throw std::runtime_error.
namespace gemline::desktop::sfml {

struct Closed {};

/// The window has come to the front, and is worth drawing again.
struct Exposed {};

struct KeyDown {
    sf::Keyboard::Key code;
    bool control;
    bool shift;
    bool alt;
};

struct KeyUp {
    sf::Keyboard::Key code;
};

/// A WindowSize means that the window was resized.
using Event = std::variant<std::monostate, Closed, Exposed, WindowSize, KeyDown, KeyUp, ui::Input>;

/// Empty once there are no more.
std::optional<Event> nextEvent(sf::Window& window);

void create(sf::RenderWindow& window, const sf::String& title, WindowSize size);
sf::WindowHandle handleOf(const sf::Window& window);
void setIcon(sf::Window& window, const sf::Image& icon);
std::string utf8Of(const sf::String& text);

/// Four bytes a pixel.
void loadTexture(sf::Texture& texture, sf::Vector2u size, const std::uint8_t* pixels);

/// The bytes must outlive the font.
void loadFont(sf::Font& font, Bytes bytes);
ui::Rect rectOf(const sf::FloatRect& rect);
/// Where a glyph with this outline lies, from its place on the baseline.
ui::Rect inkOf(const sf::Glyph& glyph, float outline);

sf::Image imageNamed(std::string_view name);

/// The bytes must outlive the music.
void openLoop(sf::Music& music, Bytes bytes);

void loadMono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate);

void setLooping(sf::Sound& sound);

/// Whether a loop of a second or more, which was just started, has a device to play on.
bool foundSoundDevice(sf::Sound& loop);
/// Whether it has lost that device, given how long its playing offset has stood still.
bool lostSoundDevice(const sf::Sound& loop, float secondsStalled);

} // namespace gemline::desktop::sfml
