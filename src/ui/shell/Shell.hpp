#pragma once

#include "core/profile/Profile.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/motion/Easing.hpp"
#include "ui/shell/Destination.hpp"
#include "ui/shell/Host.hpp"
#include "ui/shell/Opening.hpp"
#include "ui/sound/Sound.hpp"
#include "words/Translate.hpp"

#include <functional>
#include <memory>
#include <string>

namespace gemline::ui {

class PreparedLevels;
struct Workbench;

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
    [[nodiscard]] virtual Profile& profile() = 0;
    /// The profile's, with this run's overrides.
    [[nodiscard]] virtual const Settings& settings() const = 0;
    virtual void changeSettings(const std::function<void(Settings&)>& change) = 0;

    [[nodiscard]] virtual Ambience ambience() const = 0;
    /// Whether a key was pressed more lately than the mouse's button.
    [[nodiscard]] virtual bool usesKeyboard() const = 0;
    /// Whether a finger came down more lately than a key or the mouse's button.
    [[nodiscard]] virtual bool usesTouch() const = 0;
    /// Whether a key has been pressed since any finger came down, so that keys are worth naming.
    [[nodiscard]] virtual bool showsKeys() const = 0;
    [[nodiscard]] virtual TextMeasurer& measurer() = 0;
    /// An empty code follows the system. It also ends any choice that was made for this run.
    virtual void chooseLanguage(const std::string& code) = 0;
    [[nodiscard]] virtual const Host& host() const = 0;
    /// `receive` is given the clipboard's text, unless the screen has changed by then.
    virtual void paste(TextReceiver receive) = 0;
    /// What the next game is dealt from, if the command line or a set-up screen has said.
    [[nodiscard]] virtual std::optional<Seed>& offeredSeed() = 0;
    /// Where the file chooser starts.
    [[nodiscard]] virtual std::filesystem::path& lastFolder() = 0;
    [[nodiscard]] virtual PreparedLevels& preparedLevels() = 0;
    /// Null until the Workshop has been opened.
    [[nodiscard]] virtual std::shared_ptr<Workbench>& workbench() = 0;

    /// Over the present screen; the title takes the place of all.
    virtual void go(Destination destination) = 0;
    virtual void back() = 0;
    virtual void play(OpenedGame game) = 0;
    virtual void openWhenReady(OpenRequest request) = 0;
    virtual void quit() = 0;

    virtual void notify(std::string notice) = 0;
    /// The one that is on show; mostly empty.
    [[nodiscard]] virtual std::string notice() const = 0;
    virtual void sound(Cue cue) = 0;
    /// To a screen reader alone.
    virtual void announce(std::string words) = 0;

    /// Leaves every screen for the title, and goes on from there.
    void goFromTitle(Destination destination) {
        go(to::Title{});
        go(std::move(destination));
    }

    void copy(const std::string& text, std::string notice) {
        host().clipboard.write(text);
        notify(std::move(notice));
    }

    void share(const std::string& result) { copy(result, tr("Copied. Paste it to a friend.")); }

    [[nodiscard]] bool hasTaught(std::string_view lesson) const {
        return std::ranges::count(settings().lessonsSeen, lesson) > 0;
    }
    void noteTaught(std::string_view lesson) {
        if (!hasTaught(lesson))
            changeSettings([lesson](Settings& any) { any.lessonsSeen.emplace_back(lesson); });
    }

    void start(const GridSetup& setup);
    /// A level's file is read again, and the player is told if it no longer plays.
    void startAnotherLike(const GridSession& game);
    /// With the screens that lead there below it.
    void goToMyLevels(to::MyLevels list = {});

    /// Plays the game that it holds, or imports the profile. `read` runs in the background.
    void openFile(const std::filesystem::path& path, std::function<std::string()> read,
                  FailureHandler onFailure) {
        openWhenReady({opening(path, std::move(read), profile()), std::move(onFailure)});
    }

    /// Opens the code or the level in this text, or says why not.
    void openCode(std::string text);
    void pasteCode() {
        paste([this](const std::string& text) { openCode(text); });
    }

    void resume(const UnfinishedGame& game) {
        openWhenReady({[open = game.open] { return OpenedGame{open()}; },
                       [this, summary = game.summary](const FileError& error) {
                           profile().reportDamage(summary, error);
                       }});
    }
};

} // namespace gemline::ui
