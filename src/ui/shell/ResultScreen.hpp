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

protected:
    struct Parts {
        std::string headline;
        Box picture; ///< Above the details or, on a phone's side, beside them.
        Box details;
        std::string gameName; ///< For the way back to it.
        Action chooser;       ///< The way to another game.
        Boxes steps;          ///< The main one last.
        bool mayGrow = false; ///< If more is to come, it takes its full height at once, so that no
                              ///< button moves.
        Boxes offers{};       ///< Quiet buttons, at the foot of the card.
    };

    bool advance(Tick tick) override;
    [[nodiscard]] Box resultLayout(Parts parts);

    /// How far, from 0 to 1, something that starts and lasts so long has come.
    [[nodiscard]] float progress(float start, float length) const {
        return progressOf(age_, start, length);
    }
    /// Whether the last step passed this moment.
    [[nodiscard]] bool hasJustPassed(float moment) const {
        return before_ <= moment && age_ > moment;
    }
    [[nodiscard]] Effects& effects() { return effects_; }

private:
    [[nodiscard]] virtual Session session() const = 0;
    [[nodiscard]] virtual bool canUndo() const = 0;
    [[nodiscard]] bool ignores(const Input& input) const override;
    void drawInFront(Surface& surface) const override { effects_.draw(surface); }
    [[nodiscard]] Box exits(std::string gameName, Action chooser);
    [[nodiscard]] Box newBadges() const;

    bool isTriumph_;
    std::vector<Badge> badges_;
    std::function<void()> undo_;
    Effects effects_;
    float sinceOpening_ = 0; ///< In real seconds, whatever the animation's speed.
    float age_ = 0;
    float before_ = 0;
};

} // namespace gemline::ui
