#pragma once

#include "ui/controls/Focus.hpp"
#include "ui/draw/Surface.hpp"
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

    /// Whether it only stands in for a screen that is on its way.
    [[nodiscard]] virtual bool isWaiting() const { return false; }
    /// It has come to the top, for the first time or again.
    virtual void arrive() {}
    /// It is about to be covered or closed.
    virtual void leave() {}

protected:
    [[nodiscard]] Shell& shell() const { return shell_; }
    [[nodiscard]] std::function<void()> back() const;
    void resetFocus() { focus_.reset(); }

    /// Under the controls. Menus keep the default, a scatter of dim gems.
    virtual void drawBehind(Surface& surface) const;

private:
    [[nodiscard]] virtual Controls controls() = 0;
    virtual void drawInFront(Surface& /*surface*/) const {}

    /// Input that no control had a use for.
    virtual void react(const Input& /*input*/) {}

    Shell& shell_;
    Focus focus_;
};

} // namespace gemline::ui
