#pragma once

#include "ui/motion/Effects.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// A fanfare, bursts of confetti, and a clock for what appears meanwhile.
class Celebration {
public:
    explicit Celebration(int bursts) : bursts_(bursts) {}

    /// @returns whether the picture changed.
    bool advance(Tick tick, Shell& shell) {
        constexpr float secondsABurst = 1.1F;
        const bool moved = effects_.advance(tick) || burstsMade_ < bursts_ || age_ < 4;
        if (burstsMade_ < bursts_ && age_ >= secondsABurst * real(burstsMade_)) {
            shell.sound({burstsMade_ == 0 ? Sound::Win : Sound::Award, burstsMade_});
            effects_.confetti(shell.area());
            ++burstsMade_;
        }
        age_ += tick.sliding();
        return moved;
    }

    /// How far, from 0 to 1, something that starts and lasts so long has come.
    [[nodiscard]] float progress(float start, float length) const {
        return progressOf(age_, start, length);
    }
    void draw(Surface& surface) const { effects_.draw(surface); }

private:
    Effects effects_;
    int bursts_;
    int burstsMade_ = 0;
    float age_ = 0;
};

} // namespace gemline::ui
