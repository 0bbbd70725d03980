#pragma once

#include "ui/app/AmbientClock.hpp"
#include "ui/app/ClickFilter.hpp"
#include "ui/app/DeviceWatch.hpp"
#include "ui/app/Display.hpp"
#include "ui/app/LargePictures.hpp"
#include "ui/app/Narrator.hpp"
#include "ui/app/Notices.hpp"
#include "ui/app/Placement.hpp"
#include "ui/app/ScrollCounter.hpp"
#include "ui/draw/CachedMeasurer.hpp"
#include "ui/motion/Scenery.hpp"
#include "ui/shell/PreparedLevels.hpp"
#include "ui/shell/Screen.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace gemline::ui {

/// What the command line overrides for one run, without changing the stored settings.
struct Overrides {
    std::optional<WindowSize> size{};
    bool mute = false;
    std::optional<Seed> seed{}; ///< What the set-up screens offer.
    const Language* language = nullptr;
    bool touch = false; ///< Every pointer is taken for a finger.
};

/// The whole game but for its window and its sound device: a stack of screens, fed with input and
/// time.
class App final : public Shell {
public:
    /// Opens on the title screen, which appears once the profile is loaded.
    App(Profile& profile, const Overrides& overrides,
        const Language& systemLanguage = languages().front());

    /// It must outlast every call but shutDown().
    void useMeasurer(TextMeasurer& measurer) { measurer_.use(measurer); }
    /// For this run, or until the player chooses one.
    void overrideLanguage(const Language* language);
    /// The current language has gained translations.
    void reword() { applySettings(); }
    /// As the top screen was last laid out. Their places are in units.
    [[nodiscard]] const Controls& controls() const { return screens_.back()->controls(); }
    /// In pixels to the unit.
    [[nodiscard]] float scale() const { return display_.scale(); }

    void resize(WindowSize pixels) { show({pixels}); }
    void show(const Display& shownOn);
    /// What the system asks for. A chosen language comes first, and motion can be had for this run.
    void followSystem(const Language& language, bool reducesMotion);

    /// Where the window belongs: where the settings have it, as far as today's screens allow.
    [[nodiscard]] Placement placementAmong(WorkAreas rooms) const;
    /// The window is there for this run.
    void notePlacement(Placement placement);
    /// The player has put it there, so it is stored.
    void keepPlacement(Placement placement);

    /// A pointer's position is in pixels.
    void handle(Input input);
    /// The system's Back, which unlike Esc also leaves a game, and never skips a lesson.
    void goBack();
    /// How often goBack() would be needed to reach the title.
    [[nodiscard]] int depth() const;

    /// @returns whether the picture has changed since it was last drawn.
    bool advance(float seconds);
    /// Whether that change is no more than the scenery's drift and the gems' shimmer.
    [[nodiscard]] bool isOnlyAmbient() const { return !isStale_; }
    void draw(Surface& surface);

    [[nodiscard]] const World& world() const { return scenery_.world(); }
    /// False while the window is out of use, unless the player wants music then too.
    [[nodiscard]] bool wantsMusic() const {
        return ambientClock_.hasFocus() || settings_.musicInBackground;
    }
    [[nodiscard]] bool hasPainting() const { return scenery_.isLoaded(); }
    /// Before the first frame: those that it will draw, so that a host can begin to load them.
    [[nodiscard]] const std::vector<std::string>& largePictures() const { return largePictures_; }
    void useHost(Host host) { host_ = std::move(host); }

    /// The top screen for a screen reader, and what is to be said since it was last asked for.
    Narration narrate();

    /// Closes every screen and returns once all is stored, for a system that will not wait for
    /// another frame.
    void shutDown();

    [[nodiscard]] bool isRunning() const { return !screens_.empty(); }
    /// Whether a game or a file is being made ready.
    [[nodiscard]] bool isWaiting() const { return isRunning() && screens_.back()->isWaiting(); }
    /// Whether the keyboard is in a text field.
    [[nodiscard]] bool isTyping() { return isRunning() && screens_.back()->isTyping(); }
    std::vector<Cue> takeCues();

    /// Troubles with the profile's storage, which the player has also been shown.
    std::vector<std::string> takeWarnings();

    [[nodiscard]] Rect area() const override { return display_.safe(); }
    [[nodiscard]] Profile& profile() override { return profile_; }
    [[nodiscard]] const Settings& settings() const override { return settings_; }
    void changeSettings(const std::function<void(Settings&)>& change) override;
    [[nodiscard]] Ambience ambience() const override { return ambientClock_.ambience(); }
    [[nodiscard]] bool usesKeyboard() const override { return devices_.usesKeyboard(); }
    [[nodiscard]] bool usesTouch() const override { return devices_.usesTouch(); }
    [[nodiscard]] bool showsKeys() const override { return devices_.showsKeys(); }
    [[nodiscard]] TextMeasurer& measurer() override { return measurer_; }
    void chooseLanguage(const std::string& code) override;
    [[nodiscard]] const Host& host() const override { return host_; }
    void paste(TextReceiver receive) override;
    [[nodiscard]] std::optional<Seed>& offeredSeed() override { return offeredSeed_; }
    [[nodiscard]] std::filesystem::path& lastFolder() override { return lastFolder_; }
    [[nodiscard]] PreparedLevels& preparedLevels() override { return preparedLevels_; }
    [[nodiscard]] std::shared_ptr<Workbench>& workbench() override { return workbench_; }
    void go(Destination destination) override;
    void back() override;
    void play(OpenedGame game) override;
    void openWhenReady(OpenRequest request) override;
    void quit() override;
    void notify(std::string notice) override;
    [[nodiscard]] std::string notice() const override { return notices_.current(); }
    void sound(Cue cue) override;
    void announce(std::string words) override { narrator_.say(std::move(words)); }

private:
    /// So many screens are closed, and then one may be opened.
    struct Change {
        std::size_t closed = 0;
        std::function<std::unique_ptr<Screen>()> open;
    };

    void applySettings();
    bool handleEverywhere(const Input& input);
    void applyChanges();
    void passOnNotices();
    void followWorld();
    void followProfile();
    void followStoredSettings();
    void toggleMute();

    Profile& profile_;
    Settings storedSettings_; ///< The profile's, when `settings_` last took them in.
    Settings settings_;
    std::optional<Seed> offeredSeed_;
    Display display_;
    std::optional<WindowSize> flaggedSize_;
    std::filesystem::path lastFolder_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::deque<Change> changes_;
    bool isInGame_ = false;   ///< The lowest screen is a game, and not the title.
    bool hasArrived_ = false; ///< Whether the top screen has been told so.
    float screenAge_ = 1;
    Scenery scenery_;
    std::vector<std::string> largePictures_ = largePicturesOfTitle();
    AmbientClock ambientClock_;
    ClickFilter clicks_;
    ScrollCounter scrolls_;
    CachedMeasurer measurer_;
    const Language* systemLanguage_;
    const Language* overriddenLanguage_;
    DeviceWatch devices_;
    PreparedLevels preparedLevels_;
    std::shared_ptr<Workbench> workbench_;
    Host host_;
    TextReceiver pasteReceiver_;
    Narrator narrator_;
    Notices notices_;
    std::vector<Cue> cues_;
    std::vector<std::string> warnings_;
    bool hasDrawn_ = false;
    bool isStale_ = true;
    bool isAmbientFrameDue_ = false;
};

} // namespace gemline::ui
