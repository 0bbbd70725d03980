#include "ui/app/App.hpp"

#include "core/system/Platform.hpp"
#include "ui/app/Screens.hpp"
#include "ui/app/WaitingScreen.hpp"
#include "ui/draw/Theme.hpp"

#include <limits>
#include <utility>

namespace gemline::ui {
namespace {

constexpr Point smallestArea{800, 600};
constexpr std::size_t everyScreen = std::numeric_limits<std::size_t>::max();

Settings overridden(Settings settings, const Overrides& overrides) {
    settings.muted = settings.muted || overrides.mute;
    settings.fullScreen = settings.fullScreen && !overrides.size;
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

App::App(DataFolder data, const Overrides& overrides)
    : data_(std::move(data)), settings_(overridden(data_.settings(), overrides)),
      offeredSeed_(overrides.seed), pixels_(settings_.window), lastFolder_(firstFolder()) {
    screens_.push_back(screenFor(*this, to::Title{}, offeredSeed_));
}

void App::resize(WindowSize pixels) {
    pixels_ = {std::max(pixels.width, 1), std::max(pixels.height, 1)};
    isStale_ = true;
    const WindowSize allowed{windowWidths.clamp(pixels.width), windowHeights.clamp(pixels.height)};
    if (settings_.fullScreen || allowed != pixels || allowed == settings_.window) return;
    settings_.window = allowed;
    wasResized_ = true;
}

void App::handle(Input input) {
    applyChanges();
    if (auto* pointer = std::get_if<Pointer>(&input)) {
        pointer->at = (pointer->at + Point{0.5F, 0.5F}) * (1 / scale());
    }
    if (isRunning() && !handleEverywhere(input)) screens_.back()->handle(input);
    applyChanges();
    isStale_ = true;
}

bool App::advance(float seconds) {
    applyChanges();
    if (!isRunning()) return false;
    const Tick tick{seconds, seconds * speedOf(settings_.pace), settings_.reducedMotion};
    isStale_ |= screens_.back()->advance(tick);
    isStale_ |= notices_.advance(seconds);
    applyChanges();
    return isStale_;
}

void App::draw(Surface& surface) {
    surface.begin(scale(), theme::night);
    if (isRunning()) screens_.back()->draw(surface);
    notices_.draw(surface, area());
    isStale_ = false;
}

std::vector<Cue> App::takeCues() {
    return std::exchange(cues_, {});
}

std::vector<std::string> App::takeTroubles() {
    return std::exchange(troubles_, {});
}

Rect App::area() const {
    return {0, 0, real(pixels_.width) / scale(), real(pixels_.height) / scale()};
}

/// The stored settings get only the change, not this run's overrides.
void App::changeSettings(const std::function<void(Settings&)>& change) {
    change(settings_);
    data_.changeSettings(change);
}

void App::go(Destination destination) {
    const std::size_t closed = std::holds_alternative<to::Title>(destination) ? everyScreen : 0;
    changes_.push_back({closed, [this, destination = std::move(destination)]() mutable {
                            return screenFor(*this, std::move(destination), offeredSeed_);
                        }});
}

void App::back() {
    changes_.push_back({1, {}});
}

void App::play(OpenedGame game) {
    if (!game.warning.empty()) notify(game.warning);
    changes_.push_back({everyScreen, [this, game = std::move(game)]() mutable {
                            data_.beginGame();
                            return screenFor(*this, std::move(game));
                        }});
}

void App::playWhenReady(GameRequest request) {
    changes_.push_back({0, [this, request = std::move(request)] {
                            return std::make_unique<WaitingScreen>(*this, request);
                        }});
}

void App::quit() {
    if (wasResized_)
        changeSettings([size = settings_.window](Settings& any) { any.window = size; });
    changes_.push_back({everyScreen, {}});
}

void App::notify(std::string notice) {
    notices_.add(std::move(notice));
}

void App::sound(Cue cue) {
    cue.step = std::min(cue.step, highestStep);
    const bool isNew = std::ranges::find(cues_, cue) == cues_.end();
    if (isNew && !settings_.muted && settings_.volume > 0) cues_.push_back(cue);
}

float App::scale() const {
    return std::min(real(pixels_.width) / smallestArea.x, real(pixels_.height) / smallestArea.y);
}

bool App::handleEverywhere(const Input& input) {
    const auto* press = std::get_if<KeyPress>(&input);
    if (press == nullptr) return false;
    if (press->key == Key::F11) {
        changeSettings([on = !settings_.fullScreen](Settings& any) { any.fullScreen = on; });
    }
    if (*press == ctrl(Key::Q)) quit();
    return press->key == Key::F11 || *press == ctrl(Key::Q);
}

void App::applyChanges() {
    while (!changes_.empty() || (isRunning() && !hasArrived_)) {
        if (changes_.empty()) {
            hasArrived_ = true;
            screens_.back()->arrive();
            continue;
        }
        const Change change = std::move(changes_.front());
        changes_.pop_front();
        if (isRunning()) screens_.back()->leave();
        screens_.resize(screens_.size() - std::min(change.closed, screens_.size()));
        if (change.open) screens_.push_back(change.open());
        hasArrived_ = false;
        isStale_ = true;
    }
    for (Notice& trouble : data_.takeNotices()) {
        notify(std::move(trouble.brief));
        troubles_.push_back(std::move(trouble.detail));
    }
}

} // namespace gemline::ui
