#pragma once

#include "ui/controls/Input.hpp"
#include "ui/motion/Easing.hpp"

namespace gemline::ui {

/// Runs the ambient clock while the player is here, and lets it run down when not, so that a
/// game left open costs nothing.
class AmbientClock {
public:
    void note(const Input& input) {
        if (std::holds_alternative<FocusLost>(input)) hasFocus_ = false;
        // A pointer may cross, or scroll, a window that is not in use.
        const auto* pointer = std::get_if<Pointer>(&input);
        const bool isCrossing = (pointer != nullptr && pointer->action != Pointer::Action::Press) ||
                                std::holds_alternative<Scroll>(input);
        if (!std::holds_alternative<FocusLost>(input) && !isCrossing) hasFocus_ = true;
        idle_ = 0;
    }

    /// @returns whether an ambient frame is due.
    bool advance(Tick tick) {
        idle_ += tick.real;
        const float before = ambience_.liveliness;
        ambience_.isAwake = hasFocus_ && idle_ < restAfter;
        ambience_.liveliness = tick.reducedMotion || !hasFocus_
                                   ? 0
                                   : 1 - progressOf(idle_, restAfter - runDown, runDown);
        ambience_.seconds += tick.real * ambience_.liveliness;
        sinceFrame_ += tick.real;
        if (ambience_.liveliness == 0) return before > 0;
        return sinceFrame_ >= (tick.lowEffects ? 1.F / 11 : 1.F / 21);
    }

    void noteFrame() { sinceFrame_ = 0; }
    [[nodiscard]] bool hasFocus() const { return hasFocus_; }
    [[nodiscard]] Ambience ambience() const { return ambience_; }

private:
    static constexpr float restAfter = 25;
    static constexpr float runDown = 4;

    Ambience ambience_;
    float idle_ = 0;
    float sinceFrame_ = 0;
    bool hasFocus_ = true;
};

} // namespace gemline::ui
