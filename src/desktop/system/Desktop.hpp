#pragma once

#include "ui/app/Placement.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace gemline::desktop {

inline constexpr WindowSize smallestWindow{windowWidths.least, windowHeights.least};

inline constexpr const char* withoutOpenGl =
    "the window needs OpenGL, which was not found. Install a graphics driver, or play in a "
    "terminal with gemline-cli";

/// A key that a layout without Latin letters has in the place of one.
struct ForeignLetter {
    char latin = 'A';
    bool control = false;
    bool shift = false;
};

/// What SFML does not tell of the screens and the window, or cannot do to them. Each system has
/// one implementation, in this folder.
class Desktop {
public:
    /// @throws std::runtime_error, naming what is missing, where SFML would crash for want of it.
    static std::unique_ptr<Desktop> connect();

    Desktop() = default;
    virtual ~Desktop() = default;
    Desktop(const Desktop&) = delete;
    Desktop(Desktop&&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    Desktop& operator=(Desktop&&) = delete;

    /// See ui::WorkAreas. A system may not know how thick frames are until a window is adopted.
    [[nodiscard]] virtual std::vector<ui::PixelBox> rooms() const = 0;

    /// All that follows is about this window, which can now be no smaller than smallestWindow.
    virtual void adopt(sf::WindowHandle window) = 0;
    virtual void place(ui::Placement placement) = 0;
    /// Empty while it is minimised.
    virtual std::optional<ui::Placement> placement() = 0;

    /// Whether it has lost a part of its picture since the last call.
    virtual bool takeExposure() { return false; }

    /// The next that was pressed, where SFML would not name the key.
    virtual std::optional<ForeignLetter> takeForeignLetter() { return std::nullopt; }
};

} // namespace gemline::desktop
