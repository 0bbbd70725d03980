#pragma once

#include "ui/controls/Focus.hpp"
#include "ui/controls/Scroller.hpp"
#include "ui/draw/Worlds.hpp"
#include "ui/motion/Easing.hpp"
#include "ui/shell/Shell.hpp"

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
    virtual bool advance(Tick /*tick*/) { return false; }

    /// Null to stay in that of the screen below.
    [[nodiscard]] virtual const World* world() const { return nullptr; }
    /// A part of the scenery that it covers with something opaque.
    [[nodiscard]] virtual Rect hiddenScenery() const { return {}; }
    /// Where a notice covers nothing that matters. It stands at the top of this.
    [[nodiscard]] virtual Rect noticePlace() const;

    /// Whether it cannot go on until another thread has finished.
    [[nodiscard]] virtual bool isWaiting() const { return false; }
    /// Whether the keyboard is in a text field.
    [[nodiscard]] bool isTyping();
    /// The pointer has moved on while another screen covered this one.
    void forgetPointer() { focus_.forgetPointer(); }
    /// It has come to the top, for the first time or again.
    virtual void arrive() {}
    /// It is about to be covered or closed.
    virtual void leave() {}

protected:
    [[nodiscard]] Shell& shell() const { return shell_; }
    [[nodiscard]] Profile& profile() const { return shell_.profile(); }
    [[nodiscard]] std::function<void()> back() const;
    void resetFocus() { focus_.reset(); }

    [[nodiscard]] Scroller& scroller() { return scroller_; }

    /// Under the controls.
    virtual void drawBehind(Surface& /*surface*/) const {}

private:
    [[nodiscard]] virtual Controls controls() = 0;
    /// For the controls and all behind them. While it fades them, they take no clicks.
    [[nodiscard]] virtual Transform transform() const { return {}; }
    virtual void drawInFront(Surface& /*surface*/) const {}

    [[nodiscard]] virtual bool ignores(const Input& /*input*/) const { return false; }
    /// Input that no control had a use for.
    virtual void react(const Input& /*input*/) {}

    Controls freshControls();
    void drawBody(Surface& surface);

    Shell& shell_;
    Scroller scroller_;
    Focus focus_;
};

} // namespace gemline::ui
