#pragma once

#include "core/save/DataFolder.hpp"
#include "core/save/Opening.hpp"
#include "ui/draw/Geometry.hpp"
#include "ui/sound/Sound.hpp"

#include <functional>
#include <memory>
#include <string>

namespace gemline::ui {

class Screen;

/// What a screen may ask of the program around it. Changes of screen wait until the screen that
/// asked has finished with its input.
class Shell {
public:
    Shell() = default;
    virtual ~Shell() = default;
    Shell(const Shell&) = delete;
    Shell(Shell&&) = delete;
    Shell& operator=(const Shell&) = delete;
    Shell& operator=(Shell&&) = delete;

    [[nodiscard]] virtual Rect area() const = 0;
    [[nodiscard]] virtual DataFolder& data() = 0;
    [[nodiscard]] virtual const Settings& settings() const = 0;
    virtual void changeSettings(const std::function<void(Settings&)>& change) = 0;

    /// Where the file chooser starts.
    [[nodiscard]] virtual std::filesystem::path& lastFolder() = 0;

    virtual void push(std::unique_ptr<Screen> screen) = 0;
    virtual void pop() = 0;
    virtual void play(OpenedGame game) = 0;
    virtual void showTitle() = 0;
    virtual void quit() = 0;

    virtual void notify(std::string notice) = 0;
    virtual void sound(Cue cue) = 0;

    template <class NewScreen, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...));
    }
};

} // namespace gemline::ui
