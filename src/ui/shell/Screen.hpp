#pragma once

#include "ui/controls/Accessible.hpp"
#include "ui/controls/Focus.hpp"
#include "ui/controls/Lists.hpp"
#include "ui/draw/Worlds.hpp"
#include "ui/motion/Easing.hpp"
#include "ui/shell/Shell.hpp"
#include "ui/widgets/Page.hpp"

namespace gemline::ui {

/// One page of the game. Only the top screen is drawn, takes input, and sees time pass.
class Screen {
public:
    explicit Screen(Shell& shell) : shell_(shell) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen(Screen&&) = delete;
    Screen& operator=(const Screen&) = delete;
    Screen& operator=(Screen&&) = delete;

    void handle(const Input& input);
    void draw(Surface& surface);
    /// @returns whether the picture changed.
    bool update(Tick tick);

    /// Null to stay in that of the screen below.
    [[nodiscard]] virtual const World* world() const { return nullptr; }
    /// A part of the scenery that it covers with something opaque.
    [[nodiscard]] virtual Rect hiddenScenery() const { return {}; }
    /// If not, the app shows them over it.
    [[nodiscard]] virtual bool showsNotices() const { return false; }
    /// Whether it cannot go on until background work has finished.
    [[nodiscard]] virtual bool isWaiting() const { return false; }
    /// Whether the keyboard is in a text field.
    [[nodiscard]] bool isTyping();
    /// As they were last laid out, which is before each input and each frame that is drawn.
    [[nodiscard]] const Controls& controls() const { return controls_; }
    [[nodiscard]] AccessibleItems accessibleItems();

    /// The pointer has moved on while another screen covered this one.
    void forgetPointer() {
        focus_.forgetPointer();
        lists_.release();
    }
    /// The window's size or the words may have changed.
    void forgetLayout() { isLaidOut_ = false; }
    /// It has come to the top, for the first time or again.
    virtual void arrive() {}
    /// The profile has heard from its storage, which another copy of the game may have changed.
    virtual void followProfile() {}
    /// It is about to be covered or closed.
    virtual void leave() {}

protected:
    [[nodiscard]] Shell& shell() const { return shell_; }
    [[nodiscard]] Profile& profile() const { return shell_.profile(); }
    [[nodiscard]] Shape shape() const { return shapeOf(shell_.area()); }
    [[nodiscard]] Rect placeOf(std::string_view id) const { return placeAmong(controls_, id); }
    [[nodiscard]] std::function<void()> back() const;
    [[nodiscard]] std::function<void()> going(Destination where) const;
    [[nodiscard]] Box page(Page contents) const {
        return pageIn(shape(), std::move(contents), back());
    }
    void resetFocus() { focus_.reset(); }

    /// @returns whether the picture changed.
    virtual bool advance(Tick /*tick*/) { return false; }
    /// Under the controls.
    virtual void drawBehind(Surface& /*surface*/) const {}

private:
    [[nodiscard]] virtual Box layout() = 0;
    /// For the controls and all behind them. While it fades them, they take no clicks.
    [[nodiscard]] virtual Transform transform() const { return {}; }
    virtual void drawInFront(Surface& /*surface*/) const {}
    [[nodiscard]] virtual bool ignores(const Input& /*input*/) const { return false; }
    /// In words, what it draws itself.
    [[nodiscard]] virtual AccessibleItems describeDrawing() const { return {}; }
    /// Input that no control had a use for.
    virtual void react(const Input& /*input*/) {}

    void layOutAfresh();
    bool offerToControls(const Input& input);
    void drawBody(Surface& surface);

    Shell& shell_;
    Controls controls_;
    bool isLaidOut_ = false;
    Lists lists_;
    Focus focus_;
};

} // namespace gemline::ui
