#pragma once

#include "ui/app/App.hpp"
#include "ui/shell/Background.hpp"
#include "web/CanvasPainter.hpp"
#include "web/PageAudio.hpp"

#include <emscripten/val.h>

#include <string>

namespace gemline::web {

/// The App as the page's script drives it. page/gemline.d.ts is the other side of this, and of all
/// that the page supplies. Lengths are the canvas's pixels.
class Game {
public:
    explicit Game(const emscripten::val& page);

    void show(const emscripten::val& display);
    void followSystem(const emscripten::val& languages, bool reducesMotion);
    /// A font has arrived, or the textures are lost.
    void forgetGlyphs();
    void addCatalogue(std::string file, std::string bytes);

    void point(const std::string& action, float x, float y, bool isTouch);
    /// @returns whether it is one of the game's, and so not the browser's.
    bool pressKey(const std::string& name, bool control, bool shift, bool isRepeat);
    void scroll(float lines) { app_.handle(ui::Scroll{lines}); }
    void setFocus(bool hasFocus);
    void request(const std::string& kind, std::string id, std::string text);
    void goBack() { app_.goBack(); }
    void openFile(const std::string& name, std::string bytes);
    void openCode(std::string text) { app_.openCode(std::move(text)); }

    /// @returns whether the picture has changed.
    bool advance(float seconds);
    void draw() { painter_.draw(app_, pixels_); }
    [[nodiscard]] bool hasWork() const { return !work_.isEmpty(); }
    void work() { work_.step(); }

    [[nodiscard]] bool isLoaded() const { return profile_.isLoaded(); }
    [[nodiscard]] bool isAllWritten() const { return profile_.isAllWritten(); }
    [[nodiscard]] bool hasResults() const {
        return !profile_.records().scores.empty() || !profile_.records().duels.empty();
    }
    [[nodiscard]] int depth() const { return app_.depth(); }
    /// As JSON.
    std::string narrate();

private:
    ui::WorkQueue work_;
    Profile profile_;
    CanvasPainter painter_;
    PageAudio audio_;
    ui::App app_{profile_, {}};
    WindowSize pixels_ = usualWindow;
};

} // namespace gemline::web
