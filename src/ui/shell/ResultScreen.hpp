#pragma once

#include "core/standing/Badges.hpp"
#include "ui/motion/Effects.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What the end of any game shares: a card under a headline, a clock for what appears on it, the
/// badges that were earned, and a fanfare.
class ResultScreen : public Screen {
public:
    /// It stands over the game's screen, whose `undo` takes the last move back.
    ResultScreen(Shell& shell, bool isTriumph, std::vector<Badge> badges,
                 std::function<void()> undo);

    bool advance(Tick tick) override;

protected:
    struct Layout {
        Rect card;
        Rect headline;
        Rect body;
        Rect badges;
        Rect buttons;
    };

    [[nodiscard]] Layout layout() const;
    /// How far, from 0 to 1, something that starts and lasts so long has come.
    [[nodiscard]] float progress(float start, float length) const {
        return progressOf(age_, start, length);
    }
    /// Whether the last step passed this moment.
    [[nodiscard]] bool hasJustPassed(float moment) const {
        return before_ <= moment && age_ > moment;
    }
    [[nodiscard]] Effects& effects() { return effects_; }
    /// The buttons back to the game, to the title and to the choice of another game, which are cut
    /// from the left of `bar`, and the keys that undo and save.
    [[nodiscard]] Controls exitControls(Rect& bar, std::string gameName, std::string chooserName,
                                        std::function<void()> choose);
    void drawFrame(Surface& surface, std::string_view headline, TextStyle style) const;

private:
    [[nodiscard]] virtual Session session() const = 0;
    [[nodiscard]] virtual bool canUndo() const = 0;
    [[nodiscard]] bool ignores(const Input& input) const override;
    void drawInFront(Surface& surface) const override { effects_.draw(surface); }
    void drawBadges(Surface& surface, Rect rect) const;

    bool isTriumph_;
    std::vector<Badge> badges_;
    std::function<void()> undo_;
    Effects effects_;
    float sinceOpening_ = 0; ///< In real seconds, whatever the animation's speed.
    float age_ = 0;
    float before_ = 0;
};

} // namespace gemline::ui
