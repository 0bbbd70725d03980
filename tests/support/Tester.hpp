#pragma once

#include "ui/app/App.hpp"

#include "support/Games.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Profiles.hpp"
#include "support/Recorder.hpp"
#include "support/Scratch.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

namespace gemline::test {

using ui::Control;
using ui::ctrl;
using ui::Key;

/// Works the whole UI as a player does, by input and by what is drawn, with no display.
class Tester {
public:
    static constexpr float frame = 1.F / 60;

    /// With a disk, the profile is kept there and on another thread, as the window's is.
    explicit Tester(MemoryStorage::Disk* disk = nullptr)
        : profile_(storageOn(disk), disk != nullptr ? Syncing::InBackground : Syncing::AtOnce) {
        profile_.flush();
        app_.useMeasurer(recorder_);
        app_.lastFolder() = files_.path();
        app_.useHost({{[this](const ui::TextReceiver& receive) { receive(clipboard_); },
                       [this](const std::string& text) { clipboard_ = text; }}});
    }
    explicit Tester(Session game, MemoryStorage::Disk* disk = nullptr) : Tester(disk) {
        app_.play({std::move(game)});
        wait(1);
    }

    ui::App& app() { return app_; }
    Profile& profile() { return profile_; }
    std::string& clipboard() { return clipboard_; }
    [[nodiscard]] const Scratch& data() const { return data_; }
    [[nodiscard]] const Scratch& files() const { return files_; }

    void wait(float seconds) {
        for (int i = static_cast<int>(seconds / frame); i >= 0; --i) app_.advance(frame);
    }

    /// Runs as the window does, which draws only what has changed. @returns the frames drawn.
    int framesDrawnIn(float seconds, float step = frame) {
        int drawn = 0;
        for (int i = static_cast<int>(seconds / step); i > 0; --i) {
            if (!app_.advance(step)) continue;
            app_.draw(recorder_);
            ++drawn;
        }
        return drawn;
    }

    /// For what another thread works out. @throws std::runtime_error if it never comes.
    template <class Condition>
    void waitUntil(Condition isMet) {
        for (int tries = 0; !isMet(); ++tries) {
            if (tries > mostTries) throw std::runtime_error("Still waiting at: " + screen());
            app_.advance(frame);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void press(ui::KeyPress key) {
        app_.handle(key);
        awaitWork();
    }
    void press(Key key, int times = 1) {
        while (times-- > 0) press(ui::KeyPress{key});
    }
    void type(std::string text) { app_.handle(ui::Typed{std::move(text)}); }

    /// `at` is in units. A press where the last one was comes too late to make a double click.
    void point(ui::Pointer::Action action, ui::Point at) {
        if (action == ui::Pointer::Action::Press &&
            (at - std::exchange(lastPress_, at)).length() < 8)
            wait(0.45F);
        pointAtOnce(action, at);
    }
    void click(ui::Point at) {
        point(ui::Pointer::Action::Press, at);
        point(ui::Pointer::Action::Release, at);
        awaitWork();
    }
    /// The control with this id, which is first scrolled into view.
    void click(std::string_view id) {
        for (const Control* found = &control(id);
             found->viewport && !found->isAt(found->rect.centre()); found = &control(id))
            scroll(found->viewport->rect, found->rect.centre());
        click(placeOf(id).centre());
    }

    /// From now on the pointer is a finger.
    void useTouch() { isTouch_ = true; }
    void clickEach(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) click(id);
    }
    void doubleClick(ui::Point at) {
        click(at);
        wait(0.1F);
        clickAgainAtOnce(at);
    }
    void clickAgainAtOnce(ui::Point at) {
        pointAtOnce(ui::Pointer::Action::Press, at);
        pointAtOnce(ui::Pointer::Action::Release, at);
        awaitWork();
    }

    /// Whether the screen has a control with this id, in view or not.
    bool has(std::string_view id) {
        look();
        return std::ranges::count(app_.controls(), id, &Control::id) > 0;
    }

    /// It lasts until the next frame or input. @throws std::runtime_error
    const Control& control(std::string_view id) {
        if (!has(id))
            throw std::runtime_error("No control " + std::string(id) + " at: " + screen());
        return *std::ranges::find(app_.controls(), id, &Control::id);
    }

    ui::Rect placeOf(std::string_view id) { return control(id).rect; }

    const Recorder& look() {
        app_.advance(0);
        awaitWork();
        app_.draw(recorder_);
        return recorder_;
    }

    /// All that can be read, in the order that it is drawn, with every kind of space as a plain
    /// one.
    std::string screen() {
        std::string all;
        for (const Recorder::Text& drawn : look().texts()) all += drawn.text + ' ';
        for (std::size_t at = 0; (at = all.find("\u00a0", at)) != std::string::npos;)
            all.replace(at, 2, 1, ' ');
        return all;
    }
    bool sees(std::string_view text) { return screen().find(text) != std::string::npos; }
    /// Whether one text reads so and no more.
    bool seesExactly(std::string_view text) {
        return std::ranges::count(look().texts(), text, &Recorder::Text::text) > 0;
    }
    bool sees(ui::Sprite sprite) {
        return std::ranges::count(look().pictures(), sprite, &Recorder::Picture::sprite) > 0;
    }
    /// How often a picture of assets/pictures is drawn, such as "star_full.png".
    std::ptrdiff_t countOf(const std::string& picture) {
        return std::ranges::count(look().namedPictures(), "pictures/" + picture,
                                  &Recorder::NamedPicture::name);
    }
    bool isAtTitle() { return countOf("logo.png") > 0; }
    bool heard(ui::Cue cue) {
        for (const ui::Cue taken : app_.takeCues()) heard_.push_back(taken);
        return std::ranges::count(heard_, cue) > 0;
    }

    [[nodiscard]] RowSession savedRow() const { return std::get<RowSession>(saved("row.json")); }
    [[nodiscard]] GridSession savedGrid() const {
        return std::get<GridSession>(saved("grid.json"));
    }

private:
    /// Of a millisecond or more each.
    static constexpr int mostTries = 60'000;

    [[nodiscard]] std::unique_ptr<Storage> storageOn(MemoryStorage::Disk* disk) const {
        if (disk != nullptr) return std::make_unique<MemoryStorage>(*disk);
        return std::make_unique<FolderStorage>(data_.path());
    }
    /// By the wheel, until `point` of the list is in its middle.
    void scroll(ui::Rect viewport, ui::Point point) {
        const ui::Point middle = viewport.centre();
        const bool isAcross = point.x < viewport.x || point.x >= viewport.right();
        pointAtOnce(ui::Pointer::Action::Move, middle);
        const std::string before = screen();
        app_.handle(ui::Scroll{(isAcross ? point.x - middle.x : point.y - middle.y) / 48});
        if (screen() == before) throw std::runtime_error("A control is out of reach at: " + before);
    }

    void pointAtOnce(ui::Pointer::Action action, ui::Point at) {
        app_.handle(
            ui::Pointer{action, at * look().scale() - ui::Point{0.5F, 0.5F}, false, isTouch_});
    }
    /// Unlike waitUntil(), it lets none of the game's time pass.
    void awaitWork() {
        for (int tries = 0; app_.isWaiting(); ++tries) {
            if (tries > mostTries) throw std::runtime_error("A game or a file never became ready");
            app_.advance(0);
            if (app_.isWaiting()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
    [[nodiscard]] Session saved(std::string_view name) const {
        return parseSavedGame(bytesOf(data_ / name), name);
    }

    Scratch data_;
    Scratch files_;
    std::string clipboard_;
    bool isTouch_ = false;
    ui::Point lastPress_{-100, -100};
    Profile profile_;
    Recorder recorder_;
    ui::App app_{profile_, {}};
    std::vector<ui::Cue> heard_;
};

} // namespace gemline::test
