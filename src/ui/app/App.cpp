#include "ui/app/App.hpp"

#include "core/codes/Code.hpp"
#include "core/standing/StarRewards.hpp"
#include "core/system/Platform.hpp"
#include "ui/app/Screens.hpp"
#include "ui/draw/Theme.hpp"
#include "words/NoticeWords.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float entranceSeconds = 0.2F;
/// A longer step is a suspended laptop or a dragged window, not time that was played.
constexpr float stallSeconds = 1;

Settings overridden(Settings settings, const Overrides& overrides) {
    settings.muted = settings.muted || overrides.mute;
    settings.fullScreen = settings.fullScreen && !overrides.size;
    settings.maximised = settings.maximised && !overrides.size;
    settings.window = overrides.size.value_or(settings.window);
    return settings;
}

/// A program started from an icon may find itself in the root folder.
std::filesystem::path firstFolder() {
    std::error_code gone;
    const std::filesystem::path here = std::filesystem::current_path(gone);
    return here.has_relative_path() ? here : platform::homeFolder();
}

float speedOf(Pace pace) {
    constexpr auto speeds = std::to_array<Entry<Pace, float>>(
        {{Pace::Slow, 0.6F}, {Pace::Normal, 1.F}, {Pace::Fast, 1.8F}});
    return lookUp(speeds, pace);
}

} // namespace

App::App(Profile& profile, const Overrides& overrides, const Language& systemLanguage)
    : profile_(profile), storedSettings_(profile.settings()),
      settings_(overridden(storedSettings_, overrides)), offeredSeed_(overrides.seed),
      display_{settings_.window}, flaggedSize_(overrides.size), lastFolder_(firstFolder()),
      systemLanguage_(&systemLanguage), overriddenLanguage_(overrides.language),
      devices_(overrides.touch) {
    applySettings();
    screens_.push_back(screenFor(*this, to::Title{}));
}

void App::handle(Input input) {
    applyChanges();
    if (const auto* press = std::get_if<KeyPress>(&input);
        press != nullptr && !host_.leavesToGame(*press))
        return;
    ambientClock_.note(input);
    if (std::holds_alternative<FocusLost>(input)) clicks_.noteFocusLost();
    if (std::holds_alternative<FocusGained>(input)) {
        clicks_.noteFocusGained();
        profile_.refresh();
    }
    if (auto* pointer = std::get_if<Pointer>(&input)) {
        pointer->at = (pointer->at + Point{0.5F, 0.5F}) * (1 / scale());
        if (!devices_.admits(*pointer) || !clicks_.admits(*pointer)) return;
    }
    if (auto* scroll = std::get_if<Scroll>(&input)) scrolls_.count(*scroll);
    devices_.note(input);
    if (isRunning() && !handleEverywhere(input) && profile_.isLoaded())
        screens_.back()->handle(input);
    applyChanges();
    isStale_ = true;
}

bool App::advance(float seconds) {
    clicks_.advance(seconds);
    scrolls_.advance(seconds);
    if (seconds > stallSeconds && isRunning()) {
        screens_.back()->handle(FocusLost{});
        seconds = 0;
    }
    followProfile();
    applyChanges();
    if (!isRunning()) return false;
    const Tick tick{seconds, seconds * speedOf(settings_.pace), settings_.reducedMotion,
                    settings_.lowEffects};
    isAmbientFrameDue_ |= ambientClock_.advance(tick);
    isStale_ |= std::exchange(screenAge_, screenAge_ + tick.paced) < entranceSeconds;
    isStale_ |= screens_.back()->update(tick);
    isStale_ |= notices_.advance(seconds);
    applyChanges();
    followWorld();
    isStale_ |= scenery_.advance(tick);
    return isStale_ || isAmbientFrameDue_;
}

void App::draw(Surface& surface) {
    surface.palette = world().palette;
    const StarReward* gems = starRewardNamed(StarReward::Kind::Gems, settings_.gemSet);
    surface.gemSet = gems != nullptr ? std::string_view(gems->name) : "";
    surface.begin(scale(), surface.palette.deep);
    if (isRunning()) {
        Screen& screen = *screens_.back();
        const float entrance = easeOut(progressOf(screenAge_, 0, entranceSeconds));
        scenery_.draw(surface, display_.whole(), entrance < 1 ? Rect{} : screen.hiddenScenery(),
                      ambience());
        if (profile_.isLoaded()) {
            const ScopedTransform entering(surface, {.opacity = entrance});
            screen.draw(surface);
        }
        if (!screen.showsNotices()) notices_.draw(surface, *this);
    }
    ambientClock_.noteFrame();
    hasDrawn_ = true;
    isStale_ = isAmbientFrameDue_ = false;
}

void App::shutDown() {
    quit();
    applyChanges();
    profile_.close();
    passOnNotices();
}

std::vector<Cue> App::takeCues() {
    return std::exchange(cues_, {});
}

std::vector<std::string> App::takeWarnings() {
    return std::exchange(warnings_, {});
}

Narration App::narrate() {
    return narrator_.narrate(screens_.back()->accessibleItems());
}

void App::paste(TextReceiver receive) {
    pasteReceiver_ = std::move(receive);
    host_.clipboard.read([this](const std::string& text) {
        if (pasteReceiver_) std::exchange(pasteReceiver_, {})(text);
        isStale_ = true;
    });
}

void App::notify(std::string notice) {
    narrator_.say(notice);
    notices_.add(std::move(notice));
}

void App::sound(Cue cue) {
    cue.step = std::min(cue.step, highestStep);
    const bool isNew = std::ranges::find(cues_, cue) == cues_.end();
    if (isNew && !settings_.muted && settings_.volume > 0) cues_.push_back(cue);
}

bool App::handleEverywhere(const Input& input) {
    if (const auto* typed = std::get_if<Typed>(&input)) {
        const bool isCode = typed->isPasted && (holdsCode(typed->utf8) || !isTyping());
        if (isCode) openCode(typed->utf8);
        return isCode;
    }
    const auto* press = std::get_if<KeyPress>(&input);
    if (press == nullptr) return false;
    if (press->key == Key::F11) {
        changeSettings([on = !settings_.fullScreen](Settings& any) { any.fullScreen = on; });
    }
    if (*press == ctrl(Key::Q)) quit();
    const bool mutes = *press == KeyPress{Key::M} && !isTyping();
    if (mutes) toggleMute();
    return press->key == Key::F11 || *press == ctrl(Key::Q) || mutes;
}

void App::toggleMute() {
    changeSettings([muted = !settings_.muted](Settings& any) { any.muted = muted; });
    notify(settings_.muted ? tr("Sound off") : tr("Sound on"));
}

void App::passOnNotices() {
    for (Notice& trouble : profile_.takeNotices()) {
        notify(briefOf(trouble.kind));
        warnings_.push_back(std::move(trouble.detail));
    }
}

void App::followWorld() {
    const World* topmost = nullptr;
    for (const auto& screen : screens_) {
        if (screen->world() != nullptr) topmost = screen->world();
    }
    if (topmost != nullptr) scenery_.show(*topmost);
}

void App::followProfile() {
    if (profile_.update()) {
        isStale_ = true;
        for (const auto& screen : screens_) screen->followProfile();
    }
    if (!profile_.isLoaded() && hasDrawn_) screenAge_ = 0;
    followStoredSettings();
}

} // namespace gemline::ui
