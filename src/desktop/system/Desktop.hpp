#pragma once

#include "ui/app/Placement.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace gemline::desktop {

inline constexpr WindowSize smallestWindow{windowWidths.least, windowHeights.least};

inline constexpr const char* withoutOpenGl =
    "the window needs OpenGL, which was not found. Install a graphics driver, or play in a "
    "terminal with gemline-cli";

/// Those of the system's own settings, such as "de-AT", the favourite first.
std::vector<std::string> preferredLanguages();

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
    [[nodiscard]] virtual std::vector<ui::PixelBox> workAreas() const = 0;

    /// In hertz, or 0 if it is not known. It is the fastest monitor's, since which of them times a
    /// window's vertical sync is the driver's choice.
    virtual double refreshRate() = 0;

    /// `save` is called, from within any call to the window, if the user's session ends under the
    /// program. The system may end the program as soon as it returns.
    void onSessionEnd(std::function<void()> save) { save_ = std::move(save); }

    /// All that follows is about this window, which can now be no smaller than smallestWindow.
    virtual void adopt(sf::WindowHandle window) = 0;
    virtual void place(ui::Placement placement) = 0;
    /// Empty while it is minimised or on the full screen.
    virtual std::optional<ui::Placement> placement() = 0;
    virtual bool isMinimised() = 0;

    /// On the monitor where it is, with the pointer free to leave; SFML's own full screen takes
    /// the primary one and grabs the pointer. The system may take a while to comply.
    virtual void setFullScreen(bool isOn) = 0;
    virtual bool isFullScreen() = 0;

    /// Whether it has lost a part of its picture since the last call.
    virtual bool takeExposure() { return false; }

    /// The next that was pressed, where SFML would not name the key.
    virtual std::optional<ForeignLetter> takeForeignLetter() { return std::nullopt; }

protected:
    void noteSessionEnd() {
        if (const auto save = std::exchange(save_, {})) save();
    }

private:
    std::function<void()> save_;
};

} // namespace gemline::desktop
