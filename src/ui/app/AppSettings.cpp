#include "ui/app/App.hpp"

#include <utility>

// The part of App that keeps this run's settings: the language, the window's place and the rest.
namespace gemline::ui {
namespace {

void place(Settings& settings, Placement placement) {
    settings.window = {windowWidths.clamp(placement.box.size.width),
                       windowHeights.clamp(placement.box.size.height)};
    settings.corner = placement.box.corner;
    settings.maximised = placement.isMaximised;
}

} // namespace

/// The stored settings get only the change, not this run's overrides.
void App::changeSettings(const std::function<void(Settings&)>& change) {
    change(settings_);
    profile_.changeSettings(change);
    storedSettings_ = profile_.settings();
    applySettings();
}

void App::overrideLanguage(const Language* language) {
    overriddenLanguage_ = language;
    applySettings();
}

void App::chooseLanguage(const std::string& code) {
    overriddenLanguage_ = nullptr;
    changeSettings([&](Settings& any) { any.language = code; });
}

void App::show(const Display& shownOn) {
    display_ = shownOn;
    applySettings();
}

void App::followSystem(const Language& language, bool reducesMotion) {
    systemLanguage_ = &language;
    settings_.reducedMotion = reducesMotion || storedSettings_.reducedMotion;
    applySettings();
}

/// After a change to anything that words or their layout depend on.
void App::applySettings() {
    const Language* chosen =
        overriddenLanguage_ != nullptr ? overriddenLanguage_ : languageNamed(settings_.language);
    const Language& language = chosen != nullptr ? *chosen : *systemLanguage_;
    if (&language != &currentLanguage()) notices_ = {};
    useLanguage(language);
    measurer_.setScale(scale());
    if (isRunning()) screens_.back()->forgetLayout();
    isStale_ = true;
}

Placement App::placementAmong(WorkAreas rooms) const {
    const WindowSize window = settings_.window;
    const std::optional<WindowCorner> corner = settings_.corner;
    const PixelBox room = corner ? workAreaFor({*corner, window}, rooms) : rooms.front();
    const bool isFirst = !corner && window == usualWindow;
    const WindowSize fitting = isFirst ? firstSizeIn(room) : shrunkTo(window, room);
    return {placedIn(room, window == flaggedSize_ ? window : fitting, corner), settings_.maximised};
}

void App::notePlacement(Placement placement) {
    place(settings_, placement);
    isStale_ = true;
}

void App::keepPlacement(Placement placement) {
    notePlacement(placement);
    profile_.changeSettings([&](Settings& stored) {
        const WindowSize before = stored.window;
        place(stored, placement);
        if (stored.window == flaggedSize_) stored.window = before;
    });
    storedSettings_ = profile_.settings();
}

/// Takes in what another copy has changed, but for that copy's window.
void App::followStoredSettings() {
    if (profile_.settings() == storedSettings_) return;
    const Settings own = settings_;
    settings_ =
        withChanges(own, std::exchange(storedSettings_, profile_.settings()), profile_.settings());
    settings_.fullScreen = own.fullScreen;
    settings_.window = own.window;
    settings_.corner = own.corner;
    settings_.maximised = own.maximised;
    applySettings();
}

} // namespace gemline::ui
